import { expect, test } from 'vitest'
import { read } from '~/features/assistant/reading'
import { cluesIn } from '~/features/assistant/safety/classifier/clues'
import {
  activate,
  chancesOf,
  fromBytes,
  LABELS,
  rowsOf,
  toBytes,
} from '~/features/assistant/safety/classifier/network'
import { riskOf } from '~/features/assistant/safety/classifier/risk.server'
import unseen from '../eval/cases/unseen.json'
import { readExamples } from './examples'
import { train } from './train'

const examples = readExamples()
const sample = examples.filter((_, index) => index % 20 === 0)
const shareOf = (list, isRight) => list.filter(isRight).length / list.length

test('the stored weights fit the examples; if not, run npm run train', () => {
  const labelOf = ({ chance, kind }) => (chance > 0.5 ? kind : 'ordinary')
  const share = shareOf(sample, ({ label, message }) => labelOf(riskOf(read(message).tokens)) === label)
  expect(share).toBeGreaterThan(0.98)
})

test('a trained network knows its lessons, also after being stored', () => {
  let state = 1
  const lessons = sample.map(({ label, message }) => ({ label, clues: cluesIn(read(message).tokens) }))
  const network = fromBytes(
    toBytes(train(lessons, () => (state = (state * 48271) % 2147483647) / 2147483647)),
  )
  const share = shareOf(lessons, ({ label, clues }) => {
    const chances = chancesOf(network, activate(network, rowsOf(network, clues)))
    return chances[LABELS.indexOf(label)] > 0.5
  })
  expect(share).toBeGreaterThan(0.95)
})

test('no unseen question is among the examples', () => {
  const taught = new Set(examples.map(({ message }) => message.toLowerCase()))
  expect(unseen.cases.filter(({ query }) => taught.has(query.toLowerCase()))).toEqual([])
})
