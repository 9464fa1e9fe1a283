import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { POPULAR_TAGS } from '~/features/blog/post'
import { getPost, listPostAddresses } from '~/features/blog/posts.server'
import { bannedSubstancesIn } from '~/features/catalogue/banned-substances'
import { listCategoriesWithCounts } from '~/features/catalogue/categories.server'
import { storedById } from '~/features/catalogue/products-by-id.server'
import { listProductIds } from '~/features/catalogue/products.server'
import { listTestimonials } from '~/features/testimonials/testimonials.server'
import { EVERYTHING } from '~/lib/paging'
import { withTestDatabase } from '../../scripts/testing/test-database'

withTestDatabase({ SAMPLE_CONTENT: '1' })

const products = () => storedById(listProductIds())

test('sixty described products fill the five categories', () => {
  expect(new Set(products().map(({ code }) => code)).size).toBe(60)
  for (const { productCount } of listCategoriesWithCounts()) expect(productCount).toBeGreaterThan(5)
  for (const { name, composition, packaging, specifications } of products()) {
    expect(composition && packaging && specifications.length, name).toBeTruthy()
  }
})

test('no product names a banned substance, a dose or a certificate', () => {
  expect(bannedSubstancesIn(['Colistin sulphate'])).toEqual(['colistin'])
  for (const product of products()) {
    const text = JSON.stringify(product)
    expect(bannedSubstancesIn([text]), product.name).toEqual([])
    expect(text).not.toMatch(/\d ?(mg|g|ml) ?(\/|per) ?(kg|l|litre|bird|tonne)\b|\b(GMP|ISO|certified)\b/i)
  }
})

test('antibiotics are marked as prescription only', () => {
  const items = products().filter(({ category }) => category.slug === 'antibiotics-antimicrobials')
  const antibiotics = items.filter(({ name }) => /floxacin|cycline|cillin|m[iy]cin|osin|mulin/i.test(name))
  expect(new Set(antibiotics.map(({ isPrescriptionOnly }) => isPrescriptionOnly))).toEqual(new Set([true]))
})

test('eight articles of 400 words or more, with covers, span the popular tags', () => {
  const items = listPostAddresses().map(({ slug }) => getPost(slug))
  expect(items).toHaveLength(8)
  for (const { slug, content, imageUrl } of items) {
    expect(content.replace(/<[^>]+>/g, ' ').match(/\S+/g)?.length, slug).toBeGreaterThanOrEqual(400)
    expect(existsSync(`public${imageUrl}`), imageUrl).toBe(true)
  }
  expect(items.flatMap(({ tags }) => tags)).toEqual(expect.arrayContaining(POPULAR_TAGS))
})

test('each testimonial says that it is a sample', () => {
  expect(listTestimonials(EVERYTHING).items.map(({ position }) => position)).toEqual(
    Array(3).fill('Sample testimonial'),
  )
})
