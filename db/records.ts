// What the write functions of all editable records share. Each runs within a transaction.
import { and, eq, isNotNull, ne } from 'drizzle-orm'
import { StaleEditError } from '~/lib/errors'
import { firstFreeSlug } from '~/lib/slug'
import { db } from './connection'
import type { blogCategories, formerPostSlugs, posts } from './schema/blog'
import type { formerProductSlugs, productCategories, products } from './schema/catalogue'

export function checkRevision(stored: number, expected: number | undefined): void {
  if (expected !== undefined && expected !== stored) throw new StaleEditError(stored)
}

/** The bookkeeping of a save, having checked that nobody else saved first. */
export function nextRevision(
  stored: { revision: number },
  expected?: number,
): { revision: number; updatedAt: string; isSample: false } {
  checkRevision(stored.revision, expected)
  return { revision: stored.revision + 1, updatedAt: new Date().toISOString(), isSample: false }
}

type Sluggable = typeof products | typeof posts | typeof productCategories | typeof blogCategories

function isHeld(table: Sluggable, slug: string, exceptId = 0): boolean {
  return (
    db()
      .select({ id: table.id })
      .from(table)
      .where(and(eq(table.slug, slug), ne(table.id, exceptId)))
      .get() !== undefined
  )
}

export function freeSlug(table: Sluggable, wanted: string): string {
  return firstFreeSlug(wanted, (slug) => isHeld(table, slug))
}

export type SlugTables = {
  records: typeof products | typeof posts
  former: typeof formerProductSlugs | typeof formerPostSlugs
  /** Slugs that a fixed route would shadow. */
  reserved?: string[]
}

/** Finds the slug for a new record or for `stored`, whose old one then answers 301. */
export function claimSlug(
  { records, former, reserved = [] }: SlugTables,
  wanted: string,
  stored?: { id: number; slug: string },
): string {
  if (wanted === stored?.slug) return wanted

  // Only a record that is named so may take over another's old address: a numbered one passes it by.
  const leadsElsewhere = (slug: string): boolean => {
    const holder = db().select().from(former).where(eq(former.slug, slug)).get()
    return slug !== wanted && holder !== undefined && holder.recordId !== stored?.id
  }

  // A record in the trash gives way, so that entering it afresh does not bring a "-2".
  const isTrashedHolder = and(eq(records.slug, wanted), isNotNull(records.deletedAt))
  if (db().select({ id: records.id }).from(records).where(isTrashedHolder).get()) {
    db()
      .update(records)
      .set({ slug: firstFreeSlug(wanted, (slug) => isHeld(records, slug) || leadsElsewhere(slug)) })
      .where(isTrashedHolder)
      .run()
  }

  const slug = firstFreeSlug(
    wanted,
    (candidate) =>
      reserved.includes(candidate) || isHeld(records, candidate, stored?.id) || leadsElsewhere(candidate),
  )
  db().delete(former).where(eq(former.slug, slug)).run()
  if (stored && stored.slug !== slug) {
    db().insert(former).values({ slug: stored.slug, recordId: stored.id }).onConflictDoNothing().run()
  }
  return slug
}
