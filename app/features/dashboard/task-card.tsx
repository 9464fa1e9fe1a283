import { Card } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import chevronRight from 'icon:chevron-right'
import type { ReactElement } from 'react'
import { Icon } from '~/ui/icon'

type Task = { title: string; text: string; link?: { action: string; path: string } }

type Props = { heading: string; tasks: Task[]; tone?: 'warning' | 'urgent' }

export function TaskCard({ heading, tasks, tone }: Props): ReactElement | null {
  if (tasks.length === 0) return null
  return (
    <Card asChild size="3">
      <section className="dashboard-card setup-steps" data-tone={tone}>
        <h2>{heading}</h2>
        <ul>
          {tasks.map(({ title, text, link }) => (
            <li key={title}>
              <div>
                <strong>{title}</strong>
                <p className="muted fine-print">{text}</p>
              </div>
              {link && (
                <Link to={link.path}>
                  {link.action}
                  <Icon path={chevronRight} />
                </Link>
              )}
            </li>
          ))}
        </ul>
      </section>
    </Card>
  )
}
