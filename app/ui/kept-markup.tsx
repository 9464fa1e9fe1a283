import { createContext, type ReactElement, useContext } from 'react'

/** Set while rendering on the server, where it gives an element's markup from memory if it can. */
export const MarkupOf = createContext<((element: ReactElement) => string) | undefined>(undefined)

type KeptMarkupProps = { as: 'header' | 'footer' | 'tr'; className?: string; children: ReactElement }

/**
 * For a part that many pages repeat. The server renders its one child once for each set of props, apart from the
 * page: so the props must be plain data, `useId` must not be used within, and no context reaches it.
 */
export function KeptMarkup({ as: Tag, className, children }: KeptMarkupProps): ReactElement {
  const markupOf = useContext(MarkupOf)
  return markupOf ? (
    <Tag className={className} dangerouslySetInnerHTML={{ __html: markupOf(children) }} />
  ) : (
    <Tag className={className}>{children}</Tag>
  )
}
