// This module brings the entries that come with Roost into the database, at every start.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { hashOf } from '~/lib/hash.server'
import { packageRoot } from '~/lib/package-root.server'
import { firstFreeSlug } from '~/lib/slug'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { db, write } from '~db/connection'
import { nextRevision } from '~db/records'
import {
  formerGuideSlugs,
  guideEntries,
  type GuideSource,
  type GuideText,
  suppliedGuideEntries,
} from '~db/schema/guide'
import type { GuideLanguage } from './guide'
import { readTitleHolders, titleKey } from './titles.server'

export type SuppliedEntry = Record<GuideLanguage, GuideText> & {
  slug: string
  subject: string
  needs: string[]
  sources: GuideSource[]
}

// The files are read from disk, because an imported module would stay in memory for good.
const CONTENT_FOLDER = join(packageRoot, 'app/features/guide/content')

export async function readSuppliedGuide(): Promise<SuppliedEntry[]> {
  const entries: SuppliedEntry[] = []
  for (const subject of Object.keys(GUIDE_SUBJECTS).sort()) {
    const own = JSON.parse(await readFile(join(CONTENT_FOLDER, `${subject}.json`), 'utf8')) as SuppliedEntry[]
    entries.push(...own.map((entry) => ({ ...entry, subject })))
  }
  return entries
}

function digestOf(entry: SuppliedEntry): string {
  return hashOf(JSON.stringify(entry))
}

type StoredVersion = { id: number; revision: number }
type Change = { entry: SuppliedEntry; stored?: StoredVersion }

/** Lists the entries that are new, or corrected and still as they were installed. */
function listChanges(supplied: SuppliedEntry[]): Change[] {
  const { id, revision, deletedAt } = guideEntries
  const rows = db()
    .select({ installed: suppliedGuideEntries, stored: { id, revision, deletedAt } })
    .from(suppliedGuideEntries)
    .leftJoin(guideEntries, eq(id, suppliedGuideEntries.entryId))
    .all()
  const byKey = new Map(rows.map((row) => [row.installed.key, row]))
  return supplied.flatMap((entry) => {
    const row = byKey.get(entry.slug)
    if (!row) return { entry }
    const { installed, stored } = row
    const isUntouched = stored?.revision === installed.revision && stored.deletedAt === null
    return isUntouched && installed.digest !== digestOf(entry) ? { entry, stored } : []
  })
}

/** An entry whose title staff have given to something else waits until the title is free. */
function entriesToWrite(supplied: SuppliedEntry[]): Change[] {
  const changes = listChanges(supplied)
  if (changes.length === 0) return []
  const holders = readTitleHolders(changes.map(({ stored }) => stored?.id))
  return changes.filter(
    ({ entry: { en, hi, te } }) => ![en, hi, te].some(({ title }) => holders.has(titleKey(title))),
  )
}

/** A former slug counts as taken, so that links to the entry that had it keep working. */
function isSlugTaken(slug: string): boolean {
  return [guideEntries, formerGuideSlugs].some((table) =>
    db().select({ slug: table.slug }).from(table).where(eq(table.slug, slug)).get(),
  )
}

function writeEntry(entry: SuppliedEntry, stored?: StoredVersion): void {
  const { slug, subject, needs, sources, en, hi, te } = entry
  const fields = { ...en, subject, needs, sources, translations: { hi, te } }
  const statement = stored
    ? db()
        .update(guideEntries)
        .set({ ...fields, ...nextRevision(stored) })
        .where(eq(guideEntries.id, stored.id))
    : db()
        .insert(guideEntries)
        .values({ ...fields, slug: firstFreeSlug(slug, isSlugTaken) })
  const { id, revision } = statement.returning().get()
  const installed = { entryId: id, revision, digest: digestOf(entry) }
  db()
    .insert(suppliedGuideEntries)
    .values({ key: slug, ...installed })
    .onConflictDoUpdate({ target: suppliedGuideEntries.key, set: installed })
    .run()
}

/** An entry that staff edited, unpublished or deleted is left as it is. */
export async function installSuppliedGuide(supplied?: SuppliedEntry[]): Promise<void> {
  const entries = supplied ?? (await readSuppliedGuide())
  // An ordinary start takes no write lock.
  if (entriesToWrite(entries).length === 0) return
  await write(() => {
    for (const { entry, stored } of entriesToWrite(entries)) writeEntry(entry, stored)
  })
}
