import { PerformanceObserver } from 'node:perf_hooks'
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'

// With less, a page that is being rendered outlives its space. V8's own limit is four times this.
const YOUNG_SPACE_BYTES = 8 * 1024 * 1024
const OLD_SPACE_GROWTH_PERCENT = 25
const START_UP_MS = 3_000

let mayGrow: boolean | undefined

function allowYoungSpaceToGrow(isAllowed: boolean): void {
  if (isAllowed !== mayGrow) setFlagsFromString(`--semi-space-growth-factor=${isAllowed ? 2 : 1}`)
  mayGrow = isAllowed
}

function isYoungSpaceSmall(): boolean {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')
  return young === undefined || young.space_size < YOUNG_SPACE_BYTES * 0.75
}

/**
 * Left alone, V8 trades memory for speed and holds over 300 MB under load. Its size limits can only be given on
 * Node's command line, which is not ours, so we steer how its spaces grow.
 */
export function keepHeapSmall(): void {
  setFlagsFromString(`--heap-growing-percent=${OLD_SPACE_GROWTH_PERCENT}`)
  // Loading the code would otherwise grow it to the full before we could look.
  allowYoungSpaceToGrow(false)
  const observer = new PerformanceObserver(() => allowYoungSpaceToGrow(isYoungSpaceSmall()))
  setTimeout(() => observer.observe({ entryTypes: ['gc'] }), START_UP_MS).unref()
}
