import fc from 'fast-check'
import { expect, test } from 'vitest'
import { product, readCatalogue } from './fixtures/catalogues'
import { findMentions } from './mentions'
import { foldForSearch, splitWords } from './normalise'
import { searchProducts } from './search'
import { buildSearchIndex, FIELDS } from './search-index'
import { substanceSpelt } from './substances'

const SEEDED = { seed: 20261, numRuns: 1000 }
const products = [...readCatalogue('catalogue.csv'), ...readCatalogue('second-catalogue.csv')].map(
  (fields, id) => ({ ...fields, id }),
)
const index = buildSearchIndex(products)

test('any part of a name finds it, unless the part names another substance', () => {
  fc.assert(
    fc.property(fc.constantFrom(...products), fc.nat(), fc.nat(), ({ id, name }, from, length) => {
      const start = from % name.length
      const part = name.slice(start, start + 1 + (length % name.length))
      const ownWords = splitWords(foldForSearch(name))
      fc.pre(
        splitWords(foldForSearch(part)).every((word) => ownWords.includes(word) || !substanceSpelt(word)),
      )
      expect(searchProducts(index, part.toUpperCase()).hits).toContainEqual({ id, isClose: false })
    }),
    SEEDED,
  )
})

test('the first hits are exactly the substring matches, in any field and script', () => {
  const unit = fc.constantFrom(...'xqQé05 .%_"(-\nकिకై\u200d')
  const text = fc.string({ unit, maxLength: 12 })
  const fields = fc.record(Object.fromEntries(FIELDS.map((field) => [field, text])))
  fc.assert(
    fc.property(fc.array(fields, { maxLength: 6 }), fc.string({ unit, maxLength: 3 }), (rows, query) => {
      const documents = rows.map((row, id) => product(id, row))
      const expected = documents
        .filter((document) =>
          FIELDS.some((field) => foldForSearch(document[field]).includes(foldForSearch(query))),
        )
        .map(({ id }) => ({ id, isClose: false }))
      const { hits } = searchProducts(buildSearchIndex(documents), query)
      expect(hits.slice(0, expected.length).sort((a, b) => a.id - b.id)).toEqual(expected)
    }),
    SEEDED,
  )
})

test('any text gives distinct hits within the filter, close ones last', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.string({ unit: fc.integer({ min: 0x900, max: 0x97f }).map((code) => String.fromCharCode(code)) }),
    fc.constantFrom(...index.words, 'keede', 'నట్టల', 'vit', 'constructor'),
  )
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(' '))
  fc.assert(
    fc.property(
      text,
      fc.array(fc.record({ term: text, meaning: text }), { maxLength: 2 }),
      (query, wordList) => {
        const { hits } = searchProducts(index, query, { wordList, filter: (id) => id % 2 === 0 })
        expect(hits.map(({ id }) => id)).toEqual(
          [...new Set(hits.map(({ id }) => id))].filter((id) => id % 2 === 0),
        )
        expect(hits).toEqual(hits.toSorted((a, b) => a.isClose - b.isClose))
        for (const { ids } of findMentions(index, query, wordList).named) expect(ids).not.toEqual([])
      },
    ),
    SEEDED,
  )
})
