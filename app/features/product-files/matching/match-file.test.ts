// The file names and their expected products are model-labelled.
import { describe, expect, test } from 'vitest'
import { atOnce } from '~/lib/work'
import { SUBSTANCES } from '~/features/search/substances'
import samples from '~db/sample/products.json'
import { nameWithFolder, readFileName } from './file-name'
import { matchFile } from './match-file'
import { indexProducts } from './product-index'

function matcherFor(listed) {
  const blank = { categoryId: 1, composition: null, make: null, packaging: null }
  const products = listed.map((product, id) => ({ ...blank, ...product, id }))
  const index = atOnce(indexProducts(products))
  return (name: string) => {
    const { groups, isSure } = matchFile(index, name)
    const codes = groups.flat().map((id) => products[id].code)
    return `${isSure || codes.length === 0 ? '' : '? '}${codes.sort().join(' ')}`
  }
}

const match = matcherFor([
  ...samples,
  { code: 'ALB-25', name: 'Albendazole', packaging: '5 kg drum', make: 'China' },
  { code: 'ALB-25-L', name: 'Wormout Drench', packaging: '5 L can' },
  { code: '0042', name: 'ToxiGuard Plus' },
  { code: '25', name: 'Enrocare', composition: 'Marbofloxacin 10%' },
  { code: 'TE-1', name: 'కాల్షియం టానిక్' },
])

describe.each(
  Object.entries({
    sure: {
      'ALB-25 (1).JPG': 'ALB-25',
      'alb25_front.jpg.jpg': 'ALB-25',
      'Copy of alb_25 - 2.png': 'ALB-25',
      'ALB-25-L.jpg': 'ALB-25-L',
      'IMG_2031 dw101 from supplier.jpg': 'DW-101',
      'COA AB-101 batch 2231 12-03-2026.pdf': 'AB-101',
      '0042.jpg': '0042',
      'albendazole.jpg': 'ALB-25 DW-101',
      'Albendazole 2.jpg': 'ALB-25 DW-101',
      '07. albendazol - Copy (2).jpg': 'ALB-25 DW-101',
      'albendazole25kg.jpg': 'DW-101',
      'albendazole china.jpg': 'ALB-25',
      'albendazole_oral_susp front.jpeg': 'DW-102',
      'AlbendazoleOralSuspension2.5%.png': 'DW-102',
      'albendazole 2_5 1ltr.jpg': 'DW-102',
      'COA enro hcl.pdf': 'AB-101',
      'enro oral sol 10 600x600.webp': 'AB-102',
      'vitamin b1.jpg': 'VT-105',
      'vitamin b1 2.jpg': 'VT-105',
      'Vit B-12.jpg': 'VT-107',
      'vitaminb12.jpg': 'VT-107',
      'riboflavin MSDS 2026.pdf': 'VT-106',
      'vit c.jpg': 'VT-108',
      'vit e selenium.jpg': 'VT-103',
      'b complex.jpg': 'VT-104',
      'DCP.jpg': 'MN-101',
      'mono calcium phosphate.jpg': 'MN-102',
      'zinc sulfate.jpg': 'MN-107',
      'oxy tetracycline powder.jpg': 'AB-104',
      'amoxycillin.jpg': 'AB-105',
      'lysine.jpg': 'VT-113',
      'livertonic new.jpg': 'VT-115',
      'toxiguard plus.jpg': '0042',
      'కాల్షియం టానిక్.jpg': 'TE-1',
    },
    'only offered': {
      'enro.jpg': '? AB-101 AB-102',
      'enrofloxacin oral solution 20%.jpg': '? AB-101 AB-102',
      'vitamin e.jpg': '? VT-101 VT-103',
      'doxycycline hcl.jpg': '? AB-103',
      'fenbendazle 50.jpg': '? DW-103',
      'niclos.jpg': '? DW-109',
      'marbofloxacin.jpg': '? 25',
      'DW-101 fenbendazole.jpg': '? DW-101 DW-103',
      'DW-101 DW-103.jpg': '? DW-101 DW-103',
      'DW-101 1kg.jpg': '? DW-101',
      '25.jpg': '? 25',
    },
    unmatched: Object.fromEntries(
      [
        ...[
          'IMG_0042.jpg',
          'IMG-20260102-WA0025.jpg',
          'WhatsApp Image 2026-01-02 at 10.11.25.jpeg',
          'DSC00042.JPG',
        ],
        ...[
          'ALB-250.jpg',
          'ALB-2.jpg',
          'COA.pdf',
          'oral solution 25.jpg',
          'farm water tank.jpg',
          '.jpg',
          'constructor',
        ],
        ...['vitamin b6.jpg', 'ofloxacin hcl.jpg', 'ciprofloxacn.jpg', 'mebendazole.jpg', 'tetracycline.jpg'],
        ...['zinc oxide.jpg', 'magnesium sulphate.jpg', 'tylosin + doxycycline.jpg'],
      ].map((name) => [name, '']),
    ),
  }),
)('%s', (_, cases) => {
  test.each(Object.entries(cases))('%s', (name, codes) => expect(match(name)).toBe(codes))
})

test('every sample product is found by its name and by its code', () => {
  const matchSample = matcherFor(samples)
  for (const { code, name } of samples) {
    const forms = [code, name, `${name.replace(/[ %]+/g, '_')} front (1)`, `COA ${name.toUpperCase()}`]
    expect(
      forms.map((form) => matchSample(`${form}.pdf`)),
      name,
    ).toEqual(forms.map(() => code))
  }
})

test('no drug or vitamin is matched to, or offered, another', () => {
  const names = SUBSTANCES.filter(({ kind }) => kind === 'drug' || kind === 'vitamin').map(({ name }) => name)
  const relatives = names.filter((name) => !name.startsWith('bacitracin '))
  for (const name of relatives) {
    const others = relatives.filter((other) => other !== name).map((other) => ({ name: other, code: null }))
    const index = atOnce(indexProducts(others.map((product, id) => ({ ...product, id, categoryId: 1 }))))
    expect(matchFile(index, `${name} powder.jpg`).groups, name).toEqual([])
  }
})

test.each([
  ['COA enro hcl.pdf', 'Certificate of analysis'],
  ['DCP_certificate-of-analysis.pdf', 'Certificate of analysis'],
  ['DCP Safety Data Sheet.pdf', 'Safety data sheet'],
  ['dcp-msds.PDF', 'Safety data sheet'],
  ['DCP leaflet.pdf', 'Brochure'],
  ['DCP TDS.pdf', 'Datasheet'],
  ['Cocoa coating.pdf', 'Datasheet'],
])('%s is labelled %s', (name, label) => expect(readFileName(name).label).toBe(label))

test("a file takes its folder's name only when its own says nothing", () => {
  const paths = ['/All/Tylosin/IMG_0042.jpg', 'Tylosin/COA.pdf', 'Tylosin/DCP.jpg', '/front.jpg']
  expect(paths.map(nameWithFolder)).toEqual([
    'Tylosin - IMG_0042.jpg',
    'Tylosin - COA.pdf',
    'DCP.jpg',
    'front.jpg',
  ])
})

test.each([
  ['livokam-forte-500ml-front.jpg', 'F5'],
  ['Livokam500ml copy.jpg', 'P5'],
  ['livokam liquid 1 litre.jpg', 'P1'],
  ['Wormex suspension.jpg', 'W'],
  ['livokam.jpg', '? F5 P1 P5'],
  ['enrofloxacin 1ltr.jpg', '? E EG'],
])('among names as Tally has them, %s is %s', (file, codes) => {
  const names = {
    ...{ P5: 'LIVOKAM LIQ. 500 ML', P1: 'LIVOKAM LIQ. 1LTR', F5: 'LIVOKAM FORTE LIQ. 500 ML' },
    ...{ W: 'WORMEX SUSP. 1LTR', E: 'ENROFLOXACIN SOL 1LTR', EG: 'ENROFLOXACIN GOLD SOL 1LTR' },
  }
  expect(matcherFor(Object.entries(names).map(([code, name]) => ({ code, name })))(file)).toBe(codes)
})
