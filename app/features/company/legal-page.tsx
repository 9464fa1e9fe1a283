import type { ReactElement } from 'react'
import { formatLongDate } from '~/lib/dates'
import { RichText } from '~/ui/rich-text'

export function LegalPage({
  title,
  html,
  updatedOn,
}: {
  title: string
  html: string
  updatedOn: string
}): ReactElement {
  return (
    <article className="container page reading-column">
      <header className="page-heading">
        <h1>{title}</h1>
        <p>
          Last updated: <time dateTime={updatedOn}>{formatLongDate(updatedOn)}</time>
        </p>
      </header>
      <RichText html={html} />
    </article>
  )
}
