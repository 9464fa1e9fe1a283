import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import { formatCount } from '~/lib/plural'
import type { Overview } from './dashboard.server'

const CARDS = [
  { key: 'products', label: 'Total Products', path: '/admin/products' },
  { key: 'posts', label: 'Blog Posts', path: '/admin/blog-posts' },
  { key: 'enquiries', label: 'Contact Submissions', path: '/admin/contact-submissions' },
  { key: 'media', label: 'Media Files', path: '/admin/media' },
] as const

/** Without `counts` while they are on their way. */
export function CountCards({ counts }: Partial<Pick<Overview, 'counts'>>): ReactElement {
  return (
    <ul className="count-cards" aria-busy={!counts || undefined}>
      {CARDS.map(({ key, label, path }) => (
        <li key={key}>
          <Link className="card link-card dashboard-card" to={path}>
            <span className="muted fine-print">{label}</span>{' '}
            {counts ? <strong>{formatCount(counts[key])}</strong> : <span>Loading...</span>}
          </Link>
        </li>
      ))}
    </ul>
  )
}
