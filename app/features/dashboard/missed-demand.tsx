import { Card } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { formatShortDate } from '~/lib/dates'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { ActionButton } from '~/ui/admin/action-button'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Button } from '~/ui/button'
import type { MissedSearch } from '~db/schema/search'

const COLUMNS: Column<MissedSearch>[] = [
  { heading: 'Search', cell: ({ text }) => text },
  { heading: 'Searched', cell: ({ count }) => countOf(count, 'time') },
  { heading: 'Last On', cell: ({ lastSearchedAt }) => formatShortDate(lastSearchedAt), className: 'muted' },
]

export function MissedDemand({ searches }: { searches: MissedSearch[] }): ReactElement {
  return (
    <Card asChild size="3">
      <section className="dashboard-card dashboard-table">
        <div className="section-heading">
          <h2>Searches that found nothing</h2>
          <Link className="fine-print" to={ADMIN_PATHS.searchWords}>
            Your search words
          </Link>
        </div>
        {searches.length > 0 ? (
          <RecordTable
            caption="The commonest searches that found nothing"
            items={searches.map((search) => ({ ...search, id: search.key }))}
            columns={COLUMNS}
            actions={({ key, text }) => (
              <>
                <Button asChild variant="outline" size="2">
                  <Link to={withQuery(ADMIN_PATHS.searchWords, { action: 'new', term: text })}>
                    Add Word<span className="visually-hidden"> {text}</span>
                  </Link>
                </Button>
                <ActionButton fields={{ dismiss: key }} variant="outline" size="2">
                  Dismiss<span className="visually-hidden"> {text}</span>
                </ActionButton>
              </>
            )}
          />
        ) : (
          <p className="muted">When visitors search for a product that you do not list, it shows here.</p>
        )}
      </section>
    </Card>
  )
}
