import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dayInIndia, formatDateAndTime, formatLongDate, formatShortDate } from './dates'

test('dates are written as Intl writes them for India', () => {
  const inIndia = (time, options, locale = 'en-US') =>
    time.toLocaleString(locale, { timeZone: 'Asia/Kolkata', ...options }).replace(/\s/g, ' ')
  const times = fc.date({ min: new Date('1950-01-01'), max: new Date('2200-01-01'), noInvalidDate: true })
  const midnight = new Date('2026-12-31T18:30:00Z')
  for (const time of [midnight, new Date(+midnight - 1), ...fc.sample(times, { seed: 1, numRuns: 200 })]) {
    const stored = time.toISOString()
    expect(formatLongDate(stored)).toBe(inIndia(time, { dateStyle: 'long' }))
    expect(formatShortDate(stored)).toBe(inIndia(time, { dateStyle: 'medium' }))
    expect(formatDateAndTime(stored)).toBe(inIndia(time, { dateStyle: 'long', timeStyle: 'short' }))
    expect(dayInIndia(time)).toBe(inIndia(time, { dateStyle: 'short' }, 'sv-SE'))
  }
})
