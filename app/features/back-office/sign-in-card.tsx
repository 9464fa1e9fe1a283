import { Card } from '@radix-ui/themes'
import type { ReactElement, ReactNode } from 'react'
import { Logo } from '~/features/site/logo'
import { useSite } from '~/features/site/use-site'

type SignInCardProps = { title: string; flash?: ReactNode; backLink: ReactNode; children: ReactNode }

/** Frames the sign-in page and the recovery page. */
export function SignInCard({ title, flash, backLink, children }: SignInCardProps): ReactElement {
  return (
    <main className="login">
      <Logo site={useSite()} />
      {flash}
      <Card size="3" className="stack">
        <h1>{title}</h1>
        {children}
      </Card>
      <p className="fine-print">{backLink}</p>
    </main>
  )
}
