import { TabNav } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { formatCount } from '~/lib/plural'

type LinkTab = { key: string; title: string; count?: number; path: string }

/** Each of these tabs is a link to an address of its own. */
export function LinkTabs({
  label,
  tabs,
  current,
}: {
  label: string
  tabs: LinkTab[]
  current: string
}): ReactElement {
  return (
    <TabNav.Root className="link-tabs" aria-label={label}>
      {tabs.map(({ key, title, count, path }) => (
        <TabNav.Link key={key} asChild active={key === current}>
          <Link to={path}>
            {title}
            {count !== undefined && (
              <>
                {' '}
                <span className="count">{formatCount(count)}</span>
              </>
            )}
          </Link>
        </TabNav.Link>
      ))}
    </TabNav.Root>
  )
}
