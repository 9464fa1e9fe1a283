// An answer can hold a cookie or personal data, so it is encrypted with a secret that only its request supplies.
import { and, eq, gt, isNotNull, lte, or, sql } from 'drizzle-orm'
import { DAY_MS } from '~/lib/dates'
import { decrypt, encrypt } from '~/lib/encrypt.server'
import { hashOf } from '~/lib/hash.server'
import { latestPossibleTime, trustedTimeAgo } from '~/lib/trusted-time.server'
import type { Work } from '~/lib/work'
import { db, prepared, writeUnsynced } from '~db/connection'
import { deleteInSteps, updateInSteps, writeInTurns } from '~db/long-writes'
import { storedAnswers } from '~db/schema/stored-answers'

export const MAX_ANSWER_AGE_MS = DAY_MS
export const MAX_STORED_ANSWERS = 10_000
const MAX_ANSWER_BYTES = 256 * 1024

const given = sql.placeholder
const expiry = (): string => new Date(Date.now() - MAX_ANSWER_AGE_MS).toISOString()

const selectAnswer = prepared(() =>
  db()
    .select({ answer: storedAnswers.answer })
    .from(storedAnswers)
    .where(and(eq(storedAnswers.requestHash, given('hash')), gt(storedAnswers.createdAt, given('expiry'))))
    .prepare(),
)

const upsertAnswer = prepared(() =>
  db()
    .insert(storedAnswers)
    .values({ requestHash: given('hash'), answer: given('answer'), createdAt: given('createdAt') })
    .onConflictDoUpdate({
      target: storedAnswers.requestHash,
      set: { answer: sql`excluded.answer`, createdAt: sql`excluded.created_at` },
    })
    .returning({ id: storedAnswers.id })
    .prepare(),
)

const deleteUpTo = prepared(() =>
  db()
    .delete(storedAnswers)
    .where(lte(storedAnswers.id, given('id')))
    .prepare(),
)

/** Gives undefined for an unknown request, and null for a known one whose answer is not kept. */
export function findAnswer(secret: Buffer): string | null | undefined {
  const stored = selectAnswer().get({ hash: hashOf(secret), expiry: expiry() })?.answer
  return stored && decrypt(secret, stored)
}

/** A null answer only records that the request was made. The oldest row makes room for a new one. */
export function storeAnswer(secret: Buffer, text: string | null): Promise<void> {
  const answer = text === null || Buffer.byteLength(text) > MAX_ANSWER_BYTES ? null : encrypt(secret, text)
  return writeUnsynced(() => {
    const { id } = upsertAnswer().get({ hash: hashOf(secret), answer, createdAt: new Date().toISOString() })
    deleteUpTo().run({ id: id - MAX_STORED_ANSWERS })
  })
}

export async function deleteAnswer(secret: Buffer): Promise<void> {
  const isThis = eq(storedAnswers.requestHash, hashOf(secret))
  await writeUnsynced(() => db().delete(storedAnswers).where(isThis).run())
}

/** Nobody can tell whom an encrypted answer concerns, so erasing one person erases all. It needs a transaction. */
export function eraseStoredAnswers(): Work<void> {
  return updateInSteps(storedAnswers, { answer: null }, isNotNull(storedAnswers.answer))
}

export async function purgeExpiredAnswers(): Promise<void> {
  const { createdAt } = storedAnswers
  const isOver = or(lte(createdAt, trustedTimeAgo(MAX_ANSWER_AGE_MS)), gt(createdAt, latestPossibleTime()))
  await writeInTurns(deleteInSteps(storedAnswers, isOver))
}
