import type { NavigateFunction } from '@remix-run/react'
import {
  type AnchorHTMLAttributes,
  createContext,
  type MouseEvent,
  type ReactElement,
  useContext,
} from 'react'

/** Provided by the root, so that a link needs no router of its own. */
export const OpenPage = createContext<NavigateFunction | undefined>(undefined)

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
  const navigate = useContext(OpenPage)
  function onClick(event: MouseEvent): void {
    if (!navigate || !isPlainClick(event)) return
    event.preventDefault()
    navigate(to, { replace: to === location.pathname + location.search })
  }
  return <a {...anchor} href={to} onClick={onClick} />
}
