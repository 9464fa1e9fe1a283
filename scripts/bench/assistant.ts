import { readFileSync } from 'node:fs'
import { type Measurement, percentile } from './measurement'
import { startWithProducts, timed } from './server'

const TARGET_MS = 20

export const assistantBench: Measurement = {
  summary: 'the built-in answerer on the held-out questions, over HTTP',

  async *run() {
    const file = new URL('../eval/cases/held-out.json', import.meta.url)
    const { cases } = JSON.parse(readFileSync(file, 'utf8')) as { cases: { query: string }[] }
    for (const products of [500, 5000]) {
      const server = await startWithProducts(products)
      try {
        const headers = { 'Content-Type': 'application/json' }
        const answer = (query: string): Promise<number> =>
          timed(() =>
            server.ask('/api/assistant/chat', { method: 'POST', headers, body: JSON.stringify({ query }) }),
          )
        const first = await answer('Any advice on worms?')
        const times: number[] = []
        for (const { query } of cases) times.push(await answer(query))
        const at = `${products.toLocaleString('en-US')} products`
        yield { label: `${at}: the first answer, which builds the indexes`, value: first, unit: 'ms' }
        yield { label: `${at}: median`, value: percentile(times, 0.5), unit: 'ms', atMost: TARGET_MS }
        yield { label: `${at}: 95th percentile`, value: percentile(times, 0.95), unit: 'ms' }
      } finally {
        await server.remove()
      }
    }
  },
}
