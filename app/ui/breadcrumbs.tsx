import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'

export type Crumb = { name: string; path: string }

/** The last crumb is the current page. */
export function Breadcrumbs({ trail }: { trail: Crumb[] }): ReactElement {
  return (
    <nav className="breadcrumbs" aria-label="Breadcrumb">
      <ol>
        {trail.map(({ name, path }, index) => (
          <li key={path}>
            {index < trail.length - 1 ? (
              <Link to={path}>{name}</Link>
            ) : (
              <span aria-current="page">{name}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  )
}
