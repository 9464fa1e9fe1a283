import type { ChatTurn } from '~/features/assistant/answer'
import { growSampleCatalogue } from './catalogues'
import { ask, type Case, historyOf } from './score'

export const LARGE_CATALOGUE = 5000

/** In milliseconds. Processor time says more than the clock on a busy machine. */
type Time = { clock: number; processor: number }

async function time(query: string, history: ChatTurn[]): Promise<Time> {
  const [start, usage] = [performance.now(), process.cpuUsage()]
  await ask(query, history, false)
  const { user, system } = process.cpuUsage(usage)
  return { clock: performance.now() - start, processor: (user + system) / 1000 }
}

/** Against the open database, which must hold the sample content. */
export async function printTimes(cases: Case[]): Promise<void> {
  growSampleCatalogue(LARGE_CATALOGUE)
  const first = await time('any advice on worms?', [])
  const times: Time[] = []
  for (const example of cases) times.push(await time(example.query, await historyOf(example, false)))
  console.log(`${times.length} answers at ${LARGE_CATALOGUE} products, in ms; the first builds the indexes`)
  for (const measure of ['clock', 'processor'] as const) {
    const sorted = times.map((taken) => taken[measure]).sort((a, b) => a - b)
    const at = (share: number): string | undefined =>
      sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1)
    console.log(
      `  ${measure}: first ${first[measure].toFixed(0)}, median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`,
    )
  }
}
