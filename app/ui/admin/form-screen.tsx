import { Link } from '@remix-run/react'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '~/ui/button'

type FormScreenProps = {
  title: string
  detail?: string
  /** Cancel takes the form out of the browser's history, as saving does. Back does not. */
  exit?: { label: 'Cancel' | 'Back'; path: string }
  children: ReactNode
}

/** Frames a screen that is opened from a list, with its title and the way back. */
export function FormScreen({ title, detail, exit, children }: FormScreenProps): ReactElement {
  return (
    <div className="stack form-column">
      <div className="form-heading">
        <div>
          <h2>{title}</h2>
          {detail && <p className="muted">{detail}</p>}
        </div>
        {exit && (
          <Button asChild variant="outline" size="2">
            <Link to={exit.path} replace={exit.label === 'Cancel'}>
              {exit.label}
            </Link>
          </Button>
        )}
      </div>
      {children}
    </div>
  )
}
