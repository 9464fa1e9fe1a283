// Fixed, so that the server and every browser write the same date.
const timeZone = 'Asia/Kolkata'

const longDate = new Intl.DateTimeFormat('en-US', { timeZone, dateStyle: 'long' })
const shortDate = new Intl.DateTimeFormat('en-US', { timeZone, dateStyle: 'medium' })
const clock = new Intl.DateTimeFormat('en-US', { timeZone, timeStyle: 'short' })
const isoDay = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' })

export const MINUTE_MS = 60_000
export const DAY_MS = 24 * 60 * MINUTE_MS
const AHEAD_OF_UTC_MS = 330 * MINUTE_MS

export function formatLongDate(time: string): string {
  return longDate.format(new Date(time))
}

export function formatShortDate(time: string): string {
  return shortDate.format(new Date(time))
}

/** The calendar day in India, as 2026-12-25. */
export function dayInIndia(time: Date): string {
  return isoDay.format(time)
}

/** Goes up by one at each midnight in India. */
export function dayNumberInIndia(ms: number): number {
  return Math.floor((ms + AHEAD_OF_UTC_MS) / DAY_MS)
}

export function formatDateAndTime(time: string): string {
  // Node and browsers differ in the kind of space before AM.
  return `${formatLongDate(time)} at ${clock.format(new Date(time)).replace(/\s/, ' ')}`
}

const RELATIVE_UNITS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const

/** 3 hours ago */
export function formatTimeAgo(time: string, now: number): string {
  const elapsed = now - Date.parse(time)
  const [unit, length] = RELATIVE_UNITS.find(([, length]) => elapsed >= length) ?? []
  return unit ? new Intl.RelativeTimeFormat('en-US').format(-Math.floor(elapsed / length), unit) : 'just now'
}

/** 2026-12-25 14:05, which sorts as text. */
export function timeInIndia(time: Date): string {
  return new Date(time.getTime() + AHEAD_OF_UTC_MS).toISOString().slice(0, 16).replace('T', ' ')
}
