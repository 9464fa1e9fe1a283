// Fixed, so that the server and every browser write the same date.
const timeZone = 'Asia/Kolkata'

const longDate = new Intl.DateTimeFormat('en-US', { timeZone, dateStyle: 'long' })
const shortDate = new Intl.DateTimeFormat('en-US', { timeZone, dateStyle: 'medium' })
const isoDay = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' })

export const MINUTE_MS = 60_000
export const DAY_MS = 24 * 60 * MINUTE_MS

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
