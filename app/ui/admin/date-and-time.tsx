import type { ReactElement } from 'react'
import { formatLongDate, formatTime } from '~/lib/dates'

/** In a narrow column the line breaks between the date and the time, rather than inside either. */
export function DateAndTime({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} className="date-and-time">
      <span>{formatLongDate(time)}</span> <span>at {formatTime(time)}</span>
    </time>
  )
}
