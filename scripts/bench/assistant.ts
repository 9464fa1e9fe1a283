import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { type Measurement, percentile } from './measurement'
import { startWithProducts, timed } from './server'

const TARGET_MS = 20
const GOODS = 'lysine tylosin methionine albendazole enrofloxacin doxycycline choline ivermectin'.split(' ')
/** The first grows 18 times when it is normalised, the second is all unknown words, and the third is a long order. */
const COSTLY_MESSAGES = [
  '\ufdfa'.repeat(2000),
  Array.from(
    { length: 200 },
    (_, at) => `amox${(at * 7919 + 46656).toString(36).replace(/\d/g, 'e')}lin`,
  ).join(' '),
  Array.from(
    { length: 70 },
    (_, at) => `${GOODS[at % 8]} ${at + 1} kg and ${GOODS[(at + 3) % 8]}, price?`,
  ).join(' '),
].map((message) => message.slice(0, 2000))

function queriesOf(...sets: string[]): string[] {
  return sets.flatMap((name) => {
    const file = new URL(`../eval/cases/${name}.json`, import.meta.url)
    const { cases } = JSON.parse(readFileSync(file, 'utf8')) as { cases: { query: string }[] }
    return cases.map(({ query }) => query)
  })
}

export const assistantBench: Measurement = {
  summary: 'the built-in answerer on questions of every kind, over HTTP',

  async *run() {
    for (const products of [500, 5000]) {
      const server = await startWithProducts(products)
      try {
        const headers = { 'Content-Type': 'application/json' }
        const ask = (query: string): Promise<string> =>
          server.ask('/api/assistant/chat', { method: 'POST', headers, body: JSON.stringify({ query }) })
        const answer = (query: string): Promise<number> => timed(() => ask(query))
        const first = await answer('Any advice on worms?')
        async function answerAll(queries: string[]): Promise<number[]> {
          const times: number[] = []
          for (const query of queries) times.push(await answer(query))
          return times
        }
        // V8 compiles the answerer during its first questions, so other questions warm it up and are reported apart.
        const cold = await answerAll(queriesOf('plain'))
        const times = await answerAll(queriesOf('held-out', 'guide'))
        const at = `${products.toLocaleString('en-US')} products`
        yield { label: `${at}: the first answer, which builds the indexes`, value: first, unit: 'ms' }
        yield {
          label: `${at}: 95th percentile of the next ${cold.length}`,
          value: percentile(cold, 0.95),
          unit: 'ms',
        }
        yield { label: `${at}: median`, value: percentile(times, 0.5), unit: 'ms' }
        yield {
          label: `${at}: 95th percentile`,
          value: percentile(times, 0.95),
          unit: 'ms',
          atMost: TARGET_MS,
        }
        const worst = await answerAll(COSTLY_MESSAGES)
        // An order that is misread skips the matching of its lines, and would be quick for the wrong reason.
        assert.match(await ask(COSTLY_MESSAGES.at(-1) ?? ''), /"action":"quote"/)
        yield {
          label: `${at}: the slowest 2,000-character message`,
          value: Math.max(...worst),
          unit: 'ms',
          atMost: 200,
        }
      } finally {
        await server.remove()
      }
    }
  },
}
