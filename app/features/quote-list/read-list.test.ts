import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { db } from '~db/connection'
import { openTestDatabase } from '../../../scripts/testing/test-database'
import { readList } from './read-list.server'

let close
beforeAll(async () => {
  close = await openTestDatabase({ SAMPLE_CONTENT: '1' })
  // Shell Grit and Phytase Granules become two packs of one name.
  db().$client
    .exec(`update products set name = 'Oyster Grit', make = iif(code = 'MN-104', 'Coastal', 'Inland')
    where code in ('MN-104', 'OT-104')`)
})
afterAll(() => close())

/** A sure match is written as its name, an offer as "? name", and a free line in quotes. */
const read = async (text: string) =>
  (await readList(text)).map(({ text, quantity, product, offers }) => {
    const what = product?.name ?? (offers[0] ? `? ${offers[0].name}` : `"${text}"`)
    return quantity ? `${what} | ${quantity}` : what
  })

test.each([
  ['DL meth 500kg', 'DL-Methionine | 500kg'],
  ['2. lysine hcl - 10 bags', 'L-Lysine HCl | 10 bags'],
  ['2.5 kg ivermectin', 'Ivermectin | 2.5 kg'],
  ['3) 1,000 kgs of DCP', 'Dicalcium Phosphate (DCP) | 1,000 kgs'],
  ['4 toxin binder 2 tons per month', 'Toxin Binder | 2 tons per month'],
  ['• *Threonine* 25 kg x 4', 'L-Threonine | 25 kg x 4'],
  ['10 L-Lysine HCl', 'L-Lysine HCl | 10'],
  ['lysine-10 bags', 'L-Lysine HCl | 10 bags'],
  ['lysine500kg', 'L-Lysine HCl | 500kg'],
  ['lysine: 40', 'L-Lysine HCl | 40'],
  ['lysine\n40 bags', 'L-Lysine HCl | 40 bags'],
  ['two drums tylosin', 'Tylosin Tartrate | two drums'],
  ['AB-101 2 drums', 'Enrofloxacin HCl | 2 drums'],
  ['AB-101', 'Enrofloxacin HCl'],
  ['enro 10% 20 bottles', 'Enrofloxacin Oral Solution 10% | 20 bottles'],
  ['[27/12/26, 10:15:02 am] Sample Mill: zinc sulfate 5 bags', 'Zinc Sulphate Monohydrate | 5 bags'],
  ['27/12/2026, 10:15 - +91 90000 00000: 1. DCP 2 MT', 'Dicalcium Phosphate (DCP) | 2 MT'],
  ['[10:15 pm, 27/12/2026] Mill: liver tonic 5 cans', 'Liver Tonic | 5 cans'],
  ['1\tDL-Methionine\t500\tkg', 'DL-Methionine | 500 kg'],
  ['DL-Methionine,500,kg', 'DL-Methionine | 500 kg'],
  ['S.No\tItem\tQty (kg)\tRate\n1\tLysine\t200\t145', 'L-Lysine HCl | 200 kg'],
  ['Gud mrng sir 🙏\nGM anna\nlysine 5 bags', 'L-Lysine HCl | 5 bags'],
  ['Hello sir\nPlease send rates for\nlysine ५०० किलो\nThanks', 'L-Lysine HCl | ५०० किलो'],
  ['౧. DCP ౧౦ బస్తాలు కావాలి', 'Dicalcium Phosphate (DCP) | ౧౦ బస్తాలు'],
  ['oyster grit coastal 5 bags', 'Oyster Grit | 5 bags'],
  ['oyster grit 10 x 50 kg', 'Oyster Grit | 10 x 50 kg'],
  ['oyster grit 50kg bag', 'Oyster Grit | 50kg bag'],
  ['oyster grit 50 kgs rendu bastalu', 'Oyster Grit | 50 kgs rendu bastalu'],
  ['Hi anna 👋🏽\nlysine 5 bags\nThanks 🙏', 'L-Lysine HCl | 5 bags'],
  ['Item\tQty\nLysine\t200 kg\nTotal\t200 kg', 'L-Lysine HCl | 200 kg'],
  ['Egg trays 5000 nos', '"Egg trays" | 5000 nos'],
])('%j is read as %s', async (text, line) => expect(await read(text)).toEqual([line]))

test.each([
  ['Vitamin B12', 'Vitamin B12 1% (Cyanocobalamin)'],
  ['vit b 12', 'Vitamin B12 1% (Cyanocobalamin)'],
  ['Vitamin B-12 5 kg', 'Vitamin B12 1% (Cyanocobalamin) | 5 kg'],
  ['Vitamin E 50%', 'Vitamin E 50%'],
  ['Vitamin E 50', 'Vitamin E 50%'],
  ['Vitamin E 50% 100 kg', 'Vitamin E 50% | 100 kg'],
  ['Vitamin D3 feed powder 2 bags', 'Vitamin D3 Feed Powder | 2 bags'],
  ['choline chloride 60 % 1 ton', 'Choline Chloride 60% | 1 ton'],
  ['Vitamin E and Selenium 10 bottles', 'Vitamin E and Selenium Liquid | 10 bottles'],
])('the digits of the name in %j are no quantity', async (text, line) =>
  expect(await read(text)).toEqual([line]),
)

test.each([
  ...[
    'ofloxacin',
    'ciprofloxacin 10%',
    'tetracycline',
    'chlortetracycline',
    'vitamin b6',
    'vitamin b',
    'vitamin a',
  ],
  ...[
    'L-methionine',
    'lysine sulphate',
    'tylosin phosphate',
    'zinc oxide',
    'zinc',
    'calcium',
    'sulpha',
    'meth',
  ],
  ...[
    'enrofloxacin 20%',
    'tiamulin 80%',
    'enro',
    'amoxcillin',
    'టైలోసిన్',
    'oyster grit',
    'selenium',
    'dewormer',
  ],
  ...['neomycin + doxycycline', 'neomycin and doxycycline', 'no lysine', 'ivermectin injection', 'vitamin k'],
])('%j is never taken for a product', async (wording) => {
  expect(await readList(`${wording} 5 kg`)).toMatchObject([
    { text: wording, quantity: '5 kg', product: undefined },
  ])
})

test.each([
  ['tiamulin 80', '? Tiamulin Soluble Granules 45% | 80'],
  ['Albendazole 5 litres', '? Albendazole | 5 litres'],
  ['doxcycline 25kg', '? Doxycycline Hyclate | 25kg'],
  ['ofloxacin 25kg', '"ofloxacin" | 25kg'],
])('%j is left to the buyer, as %s', async (text, line) => expect(await read(text)).toEqual([line]))

test.each([
  'need 500 kg DL methionine and 200 kg lysine send rate',
  'DL methionine 500 kg, lysine 200 kg',
  'DL methionine 500 kg lysine 200 kg',
  'mujhe 500 kg DL methionine aur 200 kg lysine chahiye',
])('%j is two lines', async (text) => {
  expect(await read(text)).toEqual(['DL-Methionine | 500 kg', 'L-Lysine HCl | 200 kg'])
})

test.each(['send by monday, my no 90000 00001', 'mob: 9000000001', 'ph +91-90000-00001', 'Tanuku 534211'])(
  'the phone number or PIN code in %j is no quantity',
  async (text) => expect(await readList(text)).toMatchObject([{ text, quantity: '' }]),
)

test('reading stops one line past the limit', async () => {
  expect(await readList('lysine 1 kg\n'.repeat(500))).toHaveLength(51)
})

test.each(['\n', ', ', ' '])('other work gets turns while lines parted by %j are read', async (separator) => {
  // Each look at the clock uses up a turn.
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20))
  onTestFinished(() => clock.mockRestore())
  let turns = 0
  let next = setImmediate(function count() {
    turns++
    next = setImmediate(count)
  })
  const lines = await readList(Array(20).fill('lysine 1 kg, methionine 2 kg').join(separator))
  clearImmediate(next)
  expect(lines.length).toBeGreaterThan(20)
  expect(turns).toBeGreaterThan(lines.length)
})
