import { describe, expect, test } from 'vitest'
import { restoreFromTrash } from '~/features/trash/trash.server'
import { ConflictError, NotFoundError, StaleEditError } from '~/lib/errors'
import { EVERYTHING } from '~/lib/paging'
import { listStoredProducts } from './admin/product-list.server'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import {
  createCategory,
  deleteCategory,
  listStoredCategories,
  updateCategory,
} from './manage-categories.server'
import { createProduct, deleteProduct, getStoredProduct, updateProduct } from './manage-products.server'
import { findProduct } from './products.server'

withTestDatabase()

const add = (name: string, fields = {}) => createProduct({ name, category: 'Minerals', ...fields })

test('a product of a name and a category gets the standard defaults', async () => {
  expect(await add('Grit')).toMatchObject({
    rating: 5,
    badge: '',
    specifications: [],
    features: ['Quality product', 'Roost approved'],
    shortDescription: 'Minerals product by Roost',
    description: 'Detailed information about Grit',
    usage: { instructions: 'Please consult with a veterinary doctor before use.' },
    safetyInfo: {
      warning: 'Keep out of reach of children.',
      precautions: ['Follow recommended dosage', 'Store in cool, dry place'],
    },
  })
})

test('a change leaves what it omits, within usage and safety too', async () => {
  const before = await add('Grit', { make: 'India', usage: { instructions: 'Scatter.', dosage: ['5 g'] } })
  expect(await updateProduct(before.id, { usage: { dosage: [] }, packaging: '1 kg' })).toEqual({
    ...before,
    ...{ usage: { instructions: 'Scatter.', dosage: [] }, packaging: '1 kg' },
    ...{ revision: 2, updatedAt: expect.any(String) },
  })
})

test('of two saves from the same revision, one wins and the other is told', async () => {
  const { id, revision: expectedRevision } = await add('Grit')
  const saves = await Promise.allSettled(
    ['A', 'B'].map((make) => updateProduct(id, { make, expectedRevision })),
  )
  expect(saves).toMatchObject([{ status: 'fulfilled' }, { reason: expect.any(StaleEditError) }])
  expect(getStoredProduct(id).make).toBe('A')
})

test('staff search by name, category or code, with % and _ as plain characters', async () => {
  await add('Choline 60%', { isPublished: false })
  await add('Wormer', { category: 'Dewormers', code: 'DW_1' })
  await deleteProduct((await add('Choline 50%')).id)
  const found = (text: string) => listStoredProducts(text, EVERYTHING).items.map(({ name }) => name)
  expect(['CHOL', '%', 'miner', '_', ''].map(found)).toEqual([
    ['Choline 60%'],
    ['Choline 60%'],
    ['Choline 60%'],
    ['Wormer'],
    ['Wormer', 'Choline 60%'],
  ])
})

describe('slugs', () => {
  test.each([
    ['Vitamin AD3E (Oral)', 'vitamin-ad3e-oral'],
    ['నట్టల మందు', 'నట్టల-మందు'],
    ['2024', '2024-product'],
    ['+++', 'product'],
    ['Related', 'related-2'],
  ])('%s is found at %s', async (name, slug) => {
    const { id } = await add(name)
    expect(findProduct(slug)).toMatchObject({ id, slug })
  })

  test('a clash gets a number, which later saves keep', async () => {
    const [, second, third] = [await add('Grit'), await add('GRIT'), await add('Grit!')]
    expect([second.slug, third.slug]).toEqual(['grit-2', 'grit-3'])
    for (const change of [{ make: 'India' }, { slug: 'grit' }, { name: 'grit' }]) {
      expect((await updateProduct(second.id, change)).slug).toBe('grit-2')
    }
  })

  test('every former slug leads to the product, until another takes that name', async () => {
    const { id } = await add('One')
    for (const name of ['Two', 'Three', 'Two']) await updateProduct(id, { name })
    expect(['one', 'two', 'three'].map((slug) => findProduct(slug)?.slug)).toEqual(['two', 'two', 'two'])
    const newcomer = await add('One')
    expect(findProduct('one')?.id).toBe(newcomer.id)
  })

  test("a numbered slug passes over another product's former one", async () => {
    const [, renamed] = [await add('Grit'), await add('Grit')]
    await updateProduct(renamed.id, { name: 'Coarse Grit' })
    expect((await add('Grit')).slug).toBe('grit-3')
    expect(findProduct('grit-2')?.id).toBe(renamed.id)
  })

  test('a product in the trash gives up its slug, and comes back under a free one', async () => {
    const renamed = await add('Grit 2')
    await updateProduct(renamed.id, { name: 'Coarse Grit' })
    const trashed = await add('Grit')
    await deleteProduct(trashed.id)
    await expect(updateProduct(trashed.id, {})).rejects.toThrow(NotFoundError)
    const fresh = await add('Grit')
    await restoreFromTrash(`product-${trashed.id}`)
    expect(['grit', 'grit-2', 'grit-3'].map((slug) => findProduct(slug)?.id)).toEqual([
      fresh.id,
      renamed.id,
      trashed.id,
    ])
  })
})

describe('categories', () => {
  test('a rename keeps the slug, shows on the products, and cannot take a name in use', async () => {
    const { id, categoryId } = await add('Grit')
    await updateCategory(categoryId, { name: 'Salts', slug: 'salts' })
    expect(getStoredProduct(id).category).toMatchObject({ name: 'Salts', slug: 'minerals' })
    await expect(updateCategory(categoryId, { name: 'OTHERS' })).rejects.toThrow(ConflictError)
    expect((await createCategory({ name: 'Minerals' })).slug).toBe('minerals-2')
  })

  test('one in use stays, and the message counts hidden and deleted products too', async () => {
    const { categoryId } = await add('Shown')
    await add('Hidden', { isPublished: false })
    await deleteProduct((await add('Deleted')).id)
    await expect(deleteCategory(categoryId)).rejects.toThrow('used by 3 products (1 in the Trash)')
    expect(listStoredCategories('minerals', EVERYTHING).items).toMatchObject([{ productCount: 2 }])
  })
})
