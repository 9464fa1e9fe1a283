import { Link } from '@remix-run/react'
import type { ReactElement, ReactNode } from 'react'

type LinkTab = { key: string; title: ReactNode; path: string }

/** Tabs that are addresses of their own. */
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
    <nav className="tab-list link-tabs" aria-label={label}>
      {tabs.map(({ key, title, path }) => (
        <Link key={key} to={path} aria-current={key === current ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  )
}
