// These rules choose the copies to delete. Each takes whole copies, oldest first.
import { DAY_MS, timeInIndia } from '~/lib/dates'

const MAX_COPIES = { recent: 12, hourly: 24, daily: 30, monthly: 6 }
/** With the month that a kept copy may stand for, and the week of a hold, this is under six months. */
const MAX_OUTDATED_MS = 140 * DAY_MS
/** Owners are told this. */
export const ERASED_STAY_FOR = 'six months'

// Each period is named by this many characters of "2026-12-25 14:05".
const PERIODS = [
  [13, MAX_COPIES.hourly],
  [10, MAX_COPIES.daily],
  [7, MAX_COPIES.monthly],
] as const

type Dated = { time: number }

/**
 * Thins one series to its first copy, its latest, and the last of each recent hour, day and month. Only periods
 * that have a copy are counted, so neither a quiet month nor a leap of the clock pushes any out.
 */
export function thinnedOut<Copy extends Dated>(series: Copy[]): Copy[] {
  const kept = new Set([series[0], ...series.slice(-MAX_COPIES.recent)])
  for (const [length, count] of PERIODS) {
    const lastOfPeriod = new Map<string, Copy>()
    for (const copy of [...series].reverse()) {
      const period = timeInIndia(new Date(copy.time)).slice(0, length)
      if (lastOfPeriod.size < count && !lastOfPeriod.has(period)) lastOfPeriod.set(period, copy)
    }
    for (const copy of lastOfPeriod.values()) kept.add(copy)
  }
  return series.filter((copy) => !kept.has(copy))
}

/**
 * A copy ages from the time that a later one replaced it, so the last good copy never expires. The copies of a
 * former key were all replaced by `retiredAt`.
 */
export function expired<Copy extends Dated>(copies: Copy[], now: number, retiredAt = Infinity): Copy[] {
  let replacedAt = retiredAt
  return [...copies].reverse().filter(({ time }) => {
    // A copy dated in the future was made under a wrong clock, and would otherwise outstay the others.
    const isExpired = now - (time > now ? replacedAt : Math.max(time, replacedAt)) > MAX_OUTDATED_MS
    replacedAt = Math.min(replacedAt, time)
    return isExpired
  })
}
