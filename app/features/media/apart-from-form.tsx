import type { ReactElement, ReactNode, SyntheticEvent } from 'react'

const stop = (event: SyntheticEvent): void => event.stopPropagation()

/** Wraps a modal. React bubbles its events to the form that opened it, which they would submit or mark as changed. */
export function ApartFromForm({ children }: { children: ReactNode }): ReactElement {
  return (
    <div hidden onSubmit={stop} onInput={stop} onChange={stop} onKeyDown={stop}>
      {children}
    </div>
  )
}
