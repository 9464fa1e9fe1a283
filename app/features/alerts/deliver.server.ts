import pLimit from 'p-limit'
import { perConnection, write } from '~db/connection'
import type { Channel } from './channel'
import { whileClaimed } from './claim.server'
import { nextMessage } from './next-message.server'
import { findRecipient, listWaitingRecipients, recordOutcome } from './outbox.server'
import { CLAIM_MS, hasCome } from './timing'

const running = new Set<Promise<unknown>>()
const delivered = perConnection(() => new Set<Channel['name']>())

// An outcome stays here while it cannot be stored, as on a full disk, so that its message is not sent again.
const unrecorded = new Set<() => void>()

async function recordOutcomes(): Promise<void> {
  for (const record of unrecorded) {
    await write(record)
    unrecorded.delete(record)
  }
}

/** The recipient is read before each message, so that one who is removed meanwhile is sent no more. */
async function sendAll(recipientId: number, channel: Channel): Promise<void> {
  for (;;) {
    const recipient = findRecipient(recipientId)
    const outgoing = recipient && nextMessage(recipient, channel.maxSeparate)
    if (!outgoing) return
    const failure = await channel.send(recipient, outgoing.message)
    unrecorded.add(() => recordOutcome(recipient, outgoing, failure))
    await recordOutcomes()
  }
}

/** Sends every alert that is due on a channel. One recipient's failure does not hold up another. */
export async function deliver(channel: Channel): Promise<void> {
  await recordOutcomes()
  const due = listWaitingRecipients(channel.name).filter(
    (recipient) => hasCome(recipient.claimedUntil, CLAIM_MS) && nextMessage(recipient, channel.maxSeparate),
  )
  const limit = pLimit(channel.maxConnections)
  const run = Promise.allSettled(
    due.map(({ id }) => limit(() => whileClaimed(id, () => sendAll(id, channel)))),
  )
  running.add(run)
  const results = await run
  running.delete(run)
  delivered().add(channel.name)
  for (const result of results) if (result.status === 'rejected') throw result.reason
}

/** Tells whether what was waiting when the server started has had its try. */
export function hasDelivered(channel: Channel['name']): boolean {
  return delivered().has(channel)
}

/** A shutdown waits for this, because a send that is cut short is repeated at the next start. */
export async function alertsAreIdle(): Promise<void> {
  await Promise.all(running)
}
