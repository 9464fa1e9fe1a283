import type { ReactElement, ReactNode } from 'react'
import { Icon } from './icon'

type EmptyStateProps = { icon: string; title: string; text?: ReactNode; children?: ReactNode }

export function EmptyState({ icon, title, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <span className="icon-tile">
        <Icon path={icon} />
      </span>
      <h2>{title}</h2>
      {text && <p className="muted">{text}</p>}
      {children && <div className="button-row">{children}</div>}
    </div>
  )
}
