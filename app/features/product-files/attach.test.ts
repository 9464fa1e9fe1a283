import { expect, test } from 'vitest'
import {
  createProduct,
  deleteProduct,
  getStoredProduct,
  updateProduct,
} from '~/features/catalogue/manage-products.server'
import { deleteMedia } from '~/features/media/library.server'
import { atOnce } from '~/lib/work'
import { db } from '~db/connection'
import { media } from '~db/schema/media'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { attachFiles } from './attach.server'
import { MAX_FILES } from './review'
import { reviewFiles } from './review.server'

withTestDatabase()

async function addProducts(...products) {
  for (const product of products) await createProduct({ name: 'Lysine', category: 'Others', ...product })
}

function addFiles(...names: string[]) {
  return names.map((name) => {
    const row = {
      name,
      url: `/uploads/${name}`,
      type: name.endsWith('.pdf') ? 'document' : 'image',
      size: 1,
      uploadedAt: '',
    }
    return db().insert(media).values(row).returning().get().id
  })
}

const review = (...names) => atOnce(reviewFiles(addFiles(...names), 1))
const statuses = ({ rows }) => Object.fromEntries(rows.map(({ file, status }) => [file.name, status]))
const photos = (...ids) => ids.map((id) => getStoredProduct(id).imageUrl?.replace('/uploads/', ''))

/** Gives what the form posts as it is shown, with these changes by file name. */
function asShown({ rows }, changes = {}) {
  return rows.map(({ file, status, choices, label }) => ({
    fileId: file.id,
    label,
    typed: '',
    choice: status === 'matched' ? choices[0].value : '',
    ...changes[file.name],
  }))
}

test("a family shares a photo, a pack's own comes first, and a second press changes nothing", async () => {
  await addProducts({ code: 'L-1' }, { code: 'L-5' }, { name: 'LYSINE' }, { name: 'Valine' })
  const shown = review('lysine back.jpg', 'lysine.jpg', 'L-5.jpg', 'IMG_0042.jpg')
  expect(statuses(shown)).toEqual({
    'lysine.jpg': 'matched',
    'L-5.jpg': 'matched',
    'lysine back.jpg': 'unsure',
    'IMG_0042.jpg': 'unmatched',
  })
  for (const press of [1, 2]) {
    expect(await attachFiles(asShown(shown)), `press ${press}`).toEqual({
      files: 2,
      products: 3,
      skipped: 2,
      gone: 0,
    })
    expect(photos(1, 2, 3, 4)).toEqual(['lysine.jpg', 'L-5.jpg', 'lysine.jpg', undefined])
    expect(getStoredProduct(1).revision).toBe(2)
  }
  expect(Object.keys(statuses(atOnce(reviewFiles(undefined, 1))))).toEqual([
    'IMG_0042.jpg',
    'lysine back.jpg',
  ])
})

test('one name in two categories, or a PDF for several makes, needs a choice', async () => {
  await addProducts(
    {},
    { category: 'Minerals' },
    { name: 'Valine', make: 'India' },
    { name: 'Valine', make: 'China' },
  )
  expect(statuses(review('lysine.jpg', 'valine coa.pdf', 'valine china coa.pdf'))).toEqual({
    'lysine.jpg': 'unsure',
    'valine coa.pdf': 'unsure',
    'valine china coa.pdf': 'matched',
  })
})

test("a family's photo fills the gaps, and says what the wider choice would replace", async () => {
  await addProducts({ imageUrl: '/uploads/own.jpg' }, {})
  const shown = review('lysine.jpg')
  const [gaps, family] = shown.rows[0].choices
  expect([gaps.warning, family.warning]).toEqual([undefined, 'Replaces the photo of 1 pack'])
  await attachFiles(asShown(shown))
  expect(photos(1, 2)).toEqual(['own.jpg', 'lysine.jpg'])
  await attachFiles(asShown(shown, { 'lysine.jpg': { choice: family.value } }))
  expect(photos(1, 2)).toEqual(['lysine.jpg', 'lysine.jpg'])
})

test('a photo that was replaced is not proposed over the newer one', async () => {
  addFiles('lysine.jpg', 'new.jpg')
  await addProducts({ imageUrl: '/uploads/new.jpg' })
  expect(statuses(atOnce(reviewFiles(undefined, 1)))).toEqual({ 'lysine.jpg': 'unsure' })
})

test('a PDF replaces the one of its label, and is never listed twice', async () => {
  const documents = [
    { label: 'certificate of analysis', url: '/old.pdf' },
    { label: 'Price list', url: '/prices.pdf' },
  ]
  await addProducts({ documents })
  const shown = review('COA lysine.pdf', 'lysine msds.pdf', 'lysine.pdf')
  expect(shown.rows.map(({ choices }) => choices[0].warning)).toContain(
    'Replaces its “Certificate of analysis” PDF',
  )
  await attachFiles(asShown(shown))
  await attachFiles(asShown(shown, { 'lysine msds.pdf': { label: ' MSDS ' } }))
  expect(getStoredProduct(1)).toMatchObject({
    datasheetUrl: '/uploads/lysine.pdf',
    documents: [
      { label: 'Certificate of analysis', url: '/uploads/COA lysine.pdf' },
      documents[1],
      { label: 'MSDS', url: '/uploads/lysine msds.pdf' },
    ],
  })
})

test('what changed after the matches were shown comes back, and the rest is attached', async () => {
  await addProducts({}, { name: 'Valine' }, { name: 'Urea' }, { name: 'Betaine' })
  const shown = review('lysine.jpg', 'valine.jpg', 'urea.jpg', 'betaine.jpg')
  await updateProduct(1, { imageUrl: '/uploads/theirs.jpg' })
  await deleteProduct(2)
  await deleteMedia(3)
  await updateProduct(4, { make: 'Edited' })
  const { review: returned, ...counts } = await attachFiles(asShown(shown))
  expect(counts).toEqual({ files: 1, products: 1, skipped: 0, gone: 1 })
  expect([...photos(1, 3, 4), getStoredProduct(4).make]).toEqual([
    'theirs.jpg',
    undefined,
    'betaine.jpg',
    'Edited',
  ])
  expect(statuses(returned)).toEqual({ 'lysine.jpg': 'matched', 'valine.jpg': 'unmatched' })
  await attachFiles(asShown(returned))
  expect(photos(1)).toEqual(['lysine.jpg'])
})

test('a typed product is attached at once only if it is exact and replaces nothing', async () => {
  await addProducts(
    { code: 'L-1' },
    { name: 'Valine', packaging: '5 kg' },
    { name: 'Valine' },
    { name: 'Urea', imageUrl: '/uploads/u.jpg' },
    { name: 'Tylosin Tartrate' },
    { name: 'Livo Liq. 1 L', packaging: '1 L', code: 'K-6' },
  )
  const typed = {
    '1.jpg': 'l-1',
    '2.jpg': 'Valine · all packs',
    '3.jpg': 'Urea',
    '4.jpg': 'tylosin',
    '5.jpg': 'nothing',
    '6.jpg': 'L-1',
    '7.jpg': 'livo liq. 1 l',
  }
  const shown = review(...Object.keys(typed))
  expect(shown.productNames).toEqual(
    expect.arrayContaining(['Valine · all packs', 'Valine · 5 kg', 'Lysine · L-1']),
  )
  const { review: returned } = await attachFiles(
    asShown(shown).map((decision, at) => ({ ...decision, typed: Object.values(typed)[at] })),
  )
  expect(photos(1, 2, 3, 4, 5, 6)).toEqual(['1.jpg', '2.jpg', '2.jpg', 'u.jpg', undefined, '7.jpg'])
  expect(statuses(returned)).toEqual({
    '3.jpg': 'matched',
    '4.jpg': 'matched',
    '5.jpg': 'unmatched',
    '6.jpg': 'unsure',
  })
})

test('a PDF without a label, or past the limit of documents, comes back', async () => {
  const documents = Array.from({ length: 50 }, (_, at) => ({ label: `Batch ${at}`, url: '/a.pdf' }))
  await addProducts({ documents }, { name: 'Valine' })
  const attached = await attachFiles(
    asShown(review('lysine coa.pdf', 'valine.pdf'), { 'valine.pdf': { label: ' ' } }),
  )
  expect(attached.review.rows.map(({ note }) => note)).toEqual([
    'A product can have at most 50 documents.',
    'Label is required.',
  ])
  expect([1, 2].map((id) => getStoredProduct(id).revision)).toEqual([1, 1])
})

test('no choice at all, or too many files, is refused', async () => {
  const blank = { fileId: 1, choice: '', typed: '', label: '' }
  await expect(attachFiles([blank])).rejects.toThrow('Choose a product for at least one file.')
  await expect(attachFiles(Array(MAX_FILES + 1).fill(blank))).rejects.toThrow('at most 300 files')
})
