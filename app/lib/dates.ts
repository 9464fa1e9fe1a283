// Dates are always shown in India's time, so that the server and every browser write the same date. The
// offset is a constant because it never changes, and loading Intl's time zones holds up a cheap phone for a
// tenth of a second.

export const MINUTE_MS = 60_000
export const DAY_MS = 24 * 60 * MINUTE_MS
const AHEAD_OF_UTC_MS = 330 * MINUTE_MS
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
)

/** Returns a date whose UTC fields read as a clock in India does. */
function inIndia(time: string | Date): Date {
  return new Date(new Date(time).getTime() + AHEAD_OF_UTC_MS)
}

function formatDate(time: string, monthLetters?: number): string {
  const date = inIndia(time)
  return `${MONTHS[date.getUTCMonth()]?.slice(0, monthLetters)} ${date.getUTCDate()}, ${date.getUTCFullYear()}`
}

export function formatLongDate(time: string): string {
  return formatDate(time)
}

export function formatShortDate(time: string): string {
  return formatDate(time, 3)
}

/** Formats a time as "2026-12-25 14:05", which sorts as text. */
export function timeInIndia(time: Date): string {
  return inIndia(time).toISOString().slice(0, 16).replace('T', ' ')
}

/** Formats the calendar day in India as "2026-12-25". */
export function dayInIndia(time: Date): string {
  return timeInIndia(time).slice(0, 10)
}

/** Gives the time in UTC at which a calendar day in India begins. */
export function startOfDayInIndia(day: string): string {
  return new Date(Date.parse(day) - AHEAD_OF_UTC_MS).toISOString()
}

/** Formats a calendar day such as "2026-12-25" as "Dec 25, 2026". */
export function formatDay(day: string): string {
  return formatShortDate(startOfDayInIndia(day))
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10)
}

/** The day number goes up by one at each midnight in India. */
export function dayNumberInIndia(ms: number): number {
  return Math.floor((ms + AHEAD_OF_UTC_MS) / DAY_MS)
}

/** Monday is 0. */
export function weekdayInIndia(time: Date): number {
  return (inIndia(time).getUTCDay() + 6) % 7
}

export function formatTime(time: string): string {
  const date = inIndia(time)
  const [hours, minutes] = [date.getUTCHours(), String(date.getUTCMinutes()).padStart(2, '0')]
  return `${hours % 12 || 12}:${minutes} ${hours < 12 ? 'AM' : 'PM'}`
}

export function formatDateAndTime(time: string): string {
  return `${formatLongDate(time)} at ${formatTime(time)}`
}

/** Tells whether a stored time is recent. One far in the future is not, since a wrong clock stored it. */
export function isWithin(ms: number, time: string | Date): boolean {
  return Math.abs(Date.now() - new Date(time).getTime()) < ms
}

const RELATIVE_UNITS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const

/** Formats a time as, for example, "3 hours ago". */
export function formatTimeAgo(time: string, now: number): string {
  const elapsed = now - Date.parse(time)
  const [unit, length] = RELATIVE_UNITS.find(([, length]) => elapsed >= length) ?? []
  return unit ? new Intl.RelativeTimeFormat('en-US').format(-Math.floor(elapsed / length), unit) : 'just now'
}
