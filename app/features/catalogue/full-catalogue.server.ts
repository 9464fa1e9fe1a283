import type { Work } from '~/lib/work'
import { db } from '~db/connection'
import { products } from '~db/schema/catalogue'
import { listCategories } from './categories.server'
import { inBrowsingOrder } from './category'
import { readFamilies } from './families.server'
import { byMake, inNameOrder } from './family'
import { compositionBeside } from './product'
import { isPublic } from './products.server'

/** An entry is one family. Empty facts are left out, because the page carries every entry twice. */
export type CatalogueEntry = {
  slug: string
  name: string
  composition?: string
  isPrescriptionOnly?: true
  makes: { make: string; packs: { packaging?: string; code?: string }[] }[]
}
export type CatalogueSection = { slug: string; name: string; entries: CatalogueEntry[] }

export function* readFullCatalogue(): Work<CatalogueSection[]> {
  const families = readFamilies().byKey
  yield
  const { id, slug, name, code, composition, isPrescriptionOnly } = products
  const rows = db()
    .select({ id, slug, name, code, composition, isPrescriptionOnly })
    .from(products)
    .where(isPublic)
  const byId = new Map(rows.all().map((row) => [row.id, row]))
  const entries = new Map<string, CatalogueEntry[]>()

  for (const { categorySlug, members } of families.values()) {
    yield
    const own = members.flatMap((member) => byId.get(member.id) ?? [])
    const [first] = own
    if (!first) continue
    const section = entries.get(categorySlug) ?? []
    entries.set(categorySlug, section)
    section.push({
      slug: first.slug,
      name: members[0]?.name ?? first.name,
      composition: [...new Set(own.flatMap((row) => compositionBeside(row) ?? []))].join('; ') || undefined,
      isPrescriptionOnly: own.some((row) => row.isPrescriptionOnly) || undefined,
      makes: byMake(members).map((group) => ({
        make: group.make,
        packs: group.members.map((member) => ({
          packaging: member.packaging ?? undefined,
          code: byId.get(member.id)?.code ?? undefined,
        })),
      })),
    })
  }

  const sections: CatalogueSection[] = []
  for (const { slug, name } of inBrowsingOrder(listCategories())) {
    const own = entries.get(slug)
    if (own) sections.push({ slug, name, entries: inNameOrder(own) })
    yield
  }
  return sections
}
