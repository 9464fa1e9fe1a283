import { cpus, loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { buildIfNeeded } from '../setup/up-to-date.js'
import { assistantBench } from './assistant'
import { browserBench } from './browser'
import { footprintBench } from './footprint'
import { importBench } from './import'
import type { Figure, Measurement } from './measurement'
import { searchBench } from './search'
import { throughputBench } from './throughput'

const MEASUREMENTS = new Map<string, Measurement>(
  Object.entries({
    throughput: throughputBench,
    footprint: footprintBench,
    browser: browserBench,
    import: importBench,
    search: searchBench,
    assistant: assistantBench,
  }),
)

const USAGE = `Usage: npm run bench -- [NAME ...] [--wordpress URL] [--wordpress-cached URL]
  NAME                ${[...MEASUREMENTS.keys()].join(', ')}; all by default
  --wordpress         WordPress with 500 posts on this machine, to compare with
  --wordpress-cached  the same behind a page cache`

function isMissed({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast)
}

function describe(figure: Figure): string {
  const { label, value, unit, atMost, atLeast } = figure
  const shown = value.toLocaleString('en-US', { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 0 })
  const target = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`
  const verdict = target ? `${isMissed(figure) ? 'MISSED' : 'met'}: ${target}` : ''
  return `  ${label.padEnd(62)}${shown.padStart(8)} ${unit.padEnd(4)}${verdict}`.trimEnd()
}

function readArguments(): { names: string[]; plain?: string; cached?: string } {
  try {
    const address = { type: 'string' } as const
    const { values, positionals } = parseArgs({
      options: { wordpress: address, 'wordpress-cached': address },
      allowPositionals: true,
    })
    if (!positionals.every((name) => MEASUREMENTS.has(name))) throw new Error('Unknown name')
    const [plain, cached] = [values.wordpress, values['wordpress-cached']].map(
      (url) => url && new URL(url).origin,
    )
    return { names: positionals, plain, cached }
  } catch {
    console.error(USAGE)
    process.exit(process.argv.includes('--help') ? 0 : 1)
  }
}

const { names, ...peers } = readArguments()
buildIfNeeded()
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
)
for (const [name, { summary, run }] of MEASUREMENTS) {
  if (names.length > 0 && !names.includes(name)) continue
  console.log(`\n${name}: ${summary}`)
  for await (const figure of run(peers)) {
    console.log(describe(figure))
    if (isMissed(figure)) process.exitCode = 1
  }
}
