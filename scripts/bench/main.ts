// npm run bench [-- NAME ...]
import { cpus, loadavg } from 'node:os'
import { buildIfNeeded } from '../setup/up-to-date.js'
import { importBench } from './import'
import type { Figure, Measurement } from './measurement'
import { searchBench } from './search'

const MEASUREMENTS = new Map<string, Measurement>(
  Object.entries({ import: importBench, search: searchBench }),
)

function isMissed({ value, target }: Figure): boolean {
  return target !== undefined && !(value < target)
}

function describe(figure: Figure): string {
  const { label, value, unit, target } = figure
  const shown = value.toLocaleString('en-US', { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 0 })
  const verdict = target === undefined ? '' : `${isMissed(figure) ? 'MISSED' : 'met'}: under ${target}`
  return `  ${label.padEnd(58)}${shown.padStart(8)} ${unit.padEnd(4)}${verdict}`.trimEnd()
}

const asked = process.argv.slice(2)
if (!asked.every((name) => MEASUREMENTS.has(name))) {
  console.error(`Usage: npm run bench [-- NAME ...], with names from: ${[...MEASUREMENTS.keys()].join(', ')}`)
  process.exit(asked.includes('--help') ? 0 : 1)
}

buildIfNeeded()
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
)
for (const [name, { summary, run }] of MEASUREMENTS) {
  if (asked.length > 0 && !asked.includes(name)) continue
  console.log(`\n${name}: ${summary}`)
  for await (const figure of run()) {
    console.log(describe(figure))
    if (isMissed(figure)) process.exitCode = 1
  }
}
