import { eq } from 'drizzle-orm'
import { db } from '~db/connection'
import { untilChanged } from '~db/freshness'
import { productCategories, products } from '~db/schema/catalogue'
import { type Family, groupIntoFamilies, keyOf, type Member } from './family'
import { splitPack } from './pack-size'
import type { Product } from './product'
import { isPublic, LISTING_ORDER } from './products.server'

type Families = {
  byKey: Map<string, Family>
  /** Every public product, family by family in listing order. */
  members: Map<number, Member>
  newestFirst: Member[]
}

export const readFamilies = untilChanged(['catalogue'], (): Families => {
  const { id, name, composition, make, packaging } = products
  const byKey = groupIntoFamilies(
    db()
      .select({ id, name, composition, make, packaging, categorySlug: productCategories.slug })
      .from(products)
      .innerJoin(productCategories, eq(products.categoryId, productCategories.id))
      .where(isPublic)
      .orderBy(...LISTING_ORDER)
      .all(),
  )
  const members = [...byKey.values()].flatMap((family) => family.members)
  return {
    byKey,
    members: new Map(members.map((member) => [member.id, member])),
    newestFirst: members.toSorted((a, b) => b.id - a.id),
  }
})

/** Works for an unpublished product too, whose preview shows the family that it would join. */
export function findFamily(product: Product): Family | undefined {
  const { members, byKey } = readFamilies()
  const grouped = { ...product, categorySlug: product.category.slug }
  return members.get(product.id)?.family ?? byKey.get(keyOf(grouped, splitPack(grouped)))
}

export function firstOfEachFamily(members: Member[]): Member[] {
  const isSeen = new Uint8Array(readFamilies().byKey.size)
  return members.filter(({ family: { position } }) => {
    const isFirst = !isSeen[position]
    isSeen[position] = 1
    return isFirst
  })
}
