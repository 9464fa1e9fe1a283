import { Callout } from '@radix-ui/themes'
import alertCircle from 'icon:alert-circle'
import alertTriangle from 'icon:alert-triangle'
import circleCheck from 'icon:circle-check'
import infoCircle from 'icon:info-circle'
import type { ReactElement, ReactNode } from 'react'
import { Icon } from './icon'

const KINDS = {
  success: { color: 'green', icon: circleCheck, role: 'status' },
  info: { color: 'blue', icon: infoCircle, role: undefined },
  warning: { color: 'yellow', icon: alertTriangle, role: undefined },
  error: { color: 'red', icon: alertCircle, role: 'alert' },
} as const

export type NoticeKind = keyof typeof KINDS

export function Notice({
  kind,
  title,
  children,
}: {
  kind: NoticeKind
  title?: string
  children?: ReactNode
}): ReactElement {
  const { color, icon, role } = KINDS[kind]
  return (
    <Callout.Root color={color} role={role}>
      <Callout.Icon>
        <Icon path={icon} />
      </Callout.Icon>
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
    </Callout.Root>
  )
}
