import { useNavigate } from '@remix-run/react'
import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react'

/** False for a click that asks for another tab or window. */
export function isPlainClick(event: MouseEvent): boolean {
  return !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
}

/** For links to a whole path that a page has by the dozen. Remix's own costs several times as much to render. */
export function PageLink({
  to,
  ...anchor
}: Omit<AnchorHTMLAttributes<HTMLAnchorElement>, 'href' | 'onClick' | 'target'> & {
  to: string
}): ReactElement {
  const navigate = useNavigate()
  function onClick(event: MouseEvent): void {
    if (!isPlainClick(event)) return
    event.preventDefault()
    navigate(to, { replace: to === location.pathname + location.search })
  }
  return <a {...anchor} href={to} onClick={onClick} />
}
