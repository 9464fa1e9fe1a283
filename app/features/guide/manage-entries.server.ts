// These functions read and change entries for staff. Every write raises the entry's revision, which keeps
// upgrades off it.
import { and, count, eq, getTableColumns, isNull, type SQL } from 'drizzle-orm'
import { matchesAllWords } from '~/features/search/normalise'
import { TRANSLATED_LANGUAGES } from '~/features/translations/translation'
import { ConflictError, InvalidError, throwNotFound } from '~/lib/errors'
import { givenFields } from '~/lib/given-fields'
import { LANGUAGE_NAMES } from '~/lib/language'
import { type Range, type Slice, sliceOf } from '~/lib/paging'
import { slugFor } from '~/lib/slug'
import { db, write } from '~db/connection'
import { claimSlug, nextRevision, type SlugTables } from '~db/records'
import { formerGuideSlugs, guideEntries, type GuideText, suppliedGuideEntries } from '~db/schema/guide'
import { type GuideEntry, subjectName } from './guide'
import type { GuideEntryChanges, GuideEntryInput } from './guide-schema'
import { MAX_ENTRIES } from './limits'
import { readTitleHolders, titleKey, titlesOf } from './titles.server'

/** An entry came with Roost and is untouched (`supplied`), was changed since (`edited`), or is staff's own. */
export type EntryOrigin = 'supplied' | 'edited' | 'staff'
export type StoredEntry = GuideEntry & { origin: EntryOrigin }

type Translations = GuideEntry['translations']

const GUIDE_SLUGS: SlugTables = { records: guideEntries, former: formerGuideSlugs }
const NO_TEXT: GuideText = { title: '', answer: '', callVet: '', examples: [] }
const isNotTrashed = isNull(guideEntries.deletedAt)

function selectEntries(where: SQL | undefined): StoredEntry[] {
  return db()
    .select({ ...getTableColumns(guideEntries), suppliedRevision: suppliedGuideEntries.revision })
    .from(guideEntries)
    .leftJoin(suppliedGuideEntries, eq(suppliedGuideEntries.entryId, guideEntries.id))
    .where(where)
    .orderBy(guideEntries.id)
    .all()
    .map(({ suppliedRevision, ...entry }) => {
      if (suppliedRevision === null) return { ...entry, origin: 'staff' }
      return { ...entry, origin: suppliedRevision === entry.revision ? 'supplied' : 'edited' }
    })
}

/** Lists staff's own and edited entries first, latest on top. A search puts those whose title or subject matches first. */
export function listStoredEntries(search: string, range: Range): Slice<StoredEntry> {
  const editedAt = ({ origin, updatedAt }: StoredEntry): string => (origin === 'supplied' ? '' : updatedAt)
  const all = selectEntries(isNotTrashed).sort((a, b) => editedAt(b).localeCompare(editedAt(a)))
  if (!search) return sliceOf(all, range)
  const matching = (pick: (text: GuideText) => string): StoredEntry[] =>
    all.filter((entry) => {
      const texts = [entry, ...Object.values(entry.translations)].map(pick)
      return matchesAllWords(search, [subjectName(entry.subject), ...texts].join(' '))
    })
  const byTitle = matching(({ title }) => title)
  const byAnyText = matching(({ title, answer, examples }) => [title, answer, ...examples].join(' '))
  return sliceOf([...new Set([...byTitle, ...byAnyText])], range)
}

export function findStoredEntry(id: number): StoredEntry | undefined {
  return selectEntries(and(isNotTrashed, eq(guideEntries.id, id)))[0]
}

export function getStoredEntry(id: number): StoredEntry {
  return findStoredEntry(id) ?? throwNotFound('Guide entry')
}

/** A translation may hold example questions alone, but its title and its answer come together. */
function mergeTranslations(stored: Translations, changes: GuideEntryChanges['translations']): Translations {
  const merged: Translations = {}
  for (const language of TRANSLATED_LANGUAGES) {
    if (changes?.[language] === null) continue
    const text = { ...NO_TEXT, ...stored[language], ...givenFields(changes?.[language]) }
    const isBegun = Boolean(text.title || text.answer || text.callVet)
    const missing = (['title', 'answer'] as const).find((field) => !text[field])
    if (isBegun && missing) {
      const name = LANGUAGE_NAMES[language]
      const message = `The ${name} text needs both a title and an answer. Add the ${missing}, or leave ${name} empty.`
      throw InvalidError.inField(`translations.${language}.${missing}`, message)
    }
    if (isBegun || text.examples.length > 0) merged[language] = text
  }
  return merged
}

/** Checks only the titles that are new, so that a clash made elsewhere never stops staff from unpublishing. */
function checkTitles(
  entry: Pick<GuideEntry, 'title' | 'translations'>,
  reserved: string[],
  stored?: GuideEntry,
): void {
  const kept = stored ? titlesOf(stored).map(([, title]) => title) : []
  const holders = readTitleHolders([stored?.id], reserved)
  for (const [field, title] of titlesOf(entry).filter(([, own]) => !kept.includes(own))) {
    if (!titleKey(title)) throw InvalidError.inField(field, 'Title must have at least one word')
    const holder = holders.get(titleKey(title))
    if (holder) {
      const message = `The title "${title}" is already used by ${holder}. Give each its own title, so that the chat can tell them apart.`
      throw InvalidError.inField(field, message)
    }
  }
}

function checkRoom(): void {
  const total = db().select({ total: count() }).from(guideEntries).where(isNotTrashed).get()?.total ?? 0
  if (total >= MAX_ENTRIES)
    throw new ConflictError(`The guide can have at most ${MAX_ENTRIES} entries. Delete one first.`)
}

/** Throws if an entry in the trash no longer fits into the guide. Call it inside the restoring transaction. */
export function checkRestorable(id: number): void {
  checkRoom()
  for (const entry of selectEntries(eq(guideEntries.id, id))) checkTitles(entry, [])
}

/** `reservedTitles` are those of the assistant's own topics. The caller passes them, as the assistant imports the guide. */
export function createEntry(
  { slug, expectedRevision, ...fields }: GuideEntryInput,
  reservedTitles: string[],
): Promise<StoredEntry> {
  return write(() => {
    const { title, subject, answer } = fields
    const translations = mergeTranslations({}, fields.translations)
    checkRoom()
    checkTitles({ title, translations }, reservedTitles)
    const { id } = db()
      .insert(guideEntries)
      .values({
        ...{ ...NO_TEXT, needs: [], sources: [], ...givenFields(fields) },
        ...{ title, subject, answer, translations },
        slug: claimSlug(GUIDE_SLUGS, slugFor(title, slug, 'entry')),
      })
      .returning({ id: guideEntries.id })
      .get()
    return getStoredEntry(id)
  })
}

export function updateEntry(
  id: number,
  { slug, expectedRevision, ...fields }: GuideEntryChanges,
  reservedTitles: string[],
): Promise<StoredEntry> {
  return write(() => {
    const stored = getStoredEntry(id)
    const revision = nextRevision(stored, expectedRevision)
    const title = fields.title ?? stored.title
    const translations = mergeTranslations(stored.translations, fields.translations)
    checkTitles({ title, translations }, reservedTitles, stored)
    db()
      .update(guideEntries)
      .set({
        ...revision,
        ...fields,
        translations,
        slug: slug === undefined ? undefined : claimSlug(GUIDE_SLUGS, slugFor(title, slug, 'entry'), stored),
      })
      .where(eq(guideEntries.id, id))
      .run()
    return getStoredEntry(id)
  })
}

/** Moves the entry to the trash. It keeps its raised revision if it is restored. */
export async function deleteEntry(id: number): Promise<void> {
  await write(() =>
    db()
      .update(guideEntries)
      .set({ ...nextRevision(getStoredEntry(id)), deletedAt: new Date().toISOString() })
      .where(eq(guideEntries.id, id))
      .run(),
  )
}
