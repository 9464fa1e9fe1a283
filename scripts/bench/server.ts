import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ADMIN_PASSWORD, Roost } from '../../e2e/support/roost'
import { madeUpProducts, spreadsheetOf } from './catalogue'

// Linux counts CPU time in hundredths of a second.
const TICK_MS = 10

export type BenchServer = {
  url: string
  /** Asks as the signed-in admin, reads the whole answer, and throws unless it is a success. */
  ask: (path: string, init?: RequestInit) => Promise<string>
  /** NaN where there is no /proc. */
  residentMb: () => number
  cpuMs: () => number
  stop: () => Promise<unknown>
  start: () => Promise<unknown>
  remove: () => Promise<void>
}

const NO_RATE_LIMITS = { RATE_LIMIT_FACTOR: '1000000' }

/** The production build on a free port of this machine, with a data folder of its own. */
export function startServer(settings: Record<string, string> = {}): Promise<BenchServer> {
  return start(new Roost({ ...NO_RATE_LIMITS, ...settings }))
}

/** The sample content, and that many products more. */
export async function startWithProducts(count: number): Promise<BenchServer> {
  const roost = new Roost(NO_RATE_LIMITS)
  const list = await spreadsheetOf(madeUpProducts(count), 'csv')
  writeFileSync(join(roost.folder, 'list.csv'), Buffer.from(await list.arrayBuffer()))
  const { status, stderr } = await roost.run(['import', 'list.csv'])
  if (status !== 0) throw new Error(stderr)
  return start(roost)
}

async function start(roost: Roost): Promise<BenchServer> {
  await roost.start()
  const body = new URLSearchParams({ username: 'admin', password: ADMIN_PASSWORD })
  const signedIn = await fetch(`${roost.url}/admin`, { method: 'POST', body, redirect: 'manual' })
  const cookie = signedIn.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ')
  const proc = (file: string): string =>
    process.platform === 'linux' ? readFileSync(`/proc/${roost.pid}/${file}`, 'utf8') : ''

  return {
    url: roost.url,
    async ask(path, init = {}) {
      const headers = new Headers(init.headers)
      if (path.includes('/admin')) headers.set('Cookie', cookie)
      const response = await fetch(roost.url + path, { ...init, headers })
      const text = await response.text()
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 300)}`)
      return text
    },
    residentMb: () => Number(/VmRSS:\s+(\d+)/.exec(proc('status'))?.[1]) / 1024,
    cpuMs() {
      const fields = proc('stat').split(') ')[1]?.split(' ')
      return (Number(fields?.[11]) + Number(fields?.[12])) * TICK_MS
    },
    stop: () => roost.stop(),
    start: () => roost.start(),
    remove: () => roost.remove(),
  }
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
