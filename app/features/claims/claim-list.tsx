import { Card } from '@radix-ui/themes'
import { Link, useActionData, useFetcher } from '@remix-run/react'
import { type ReactElement, useState } from 'react'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { Confirmation } from '~/ui/admin/confirmation'
import { useFailureToast } from '~/ui/admin/use-failure-toast'
import { Button, type ButtonProps } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { formError, type FormResult } from '~/ui/send-form'
import { Badge } from '~/ui/tone'
import { type Claim, CLAIM_SECTIONS, optionalAmong } from './claim'

/** The row stays in its place once decided, so that a second tap cannot land on the next claim. */
function ClaimRow({ claim }: { claim: Claim }): ReactElement {
  const { key, label, shownOn, lines, imageUrl, state, replacement } = claim
  const fetcher = useFetcher<FormResult>()
  useFailureToast(fetcher.data)
  const name = <span className="visually-hidden"> {`${label}: ${lines[0] ?? ''}`}</span>
  const decide = (value: Claim['state'], text: string, look?: ButtonProps): ReactElement => (
    <Button type="submit" name="state" value={value} size="2" variant="outline" {...look}>
      {text}
      {name}
    </Button>
  )

  return (
    <li id={key} className={`claim claim-${state}`} aria-busy={fetcher.state !== 'idle' || undefined}>
      <div>
        <p className="muted fine-print">
          <strong>{label}</strong> · {shownOn}
        </p>
        <div className="claim-text">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {imageUrl && <img src={imageUrl} alt="The supplied share image" width="300" height="158" />}
        {replacement.length > 0 && (
          <p className="muted fine-print">In its place, if removed: {replacement.join(' ')}</p>
        )}
      </div>
      <fetcher.Form method="post" action={`${ADMIN_PATHS.claims}#${key}`} className="button-row">
        <input type="hidden" name="key" value={key} />
        {state === 'open' ? (
          <>
            <Button asChild size="2" variant="outline">
              <Link to={claim.editPath ?? withQuery(ADMIN_PATHS.claims, { edit: key })}>Edit{name}</Link>
            </Button>
            {claim.isRemovable && decide('removed', 'Remove', { color: 'red' })}
            {decide('confirmed', 'Confirm')}
          </>
        ) : (
          <>
            {decide('open', 'Undo')}
            <Badge color={state === 'removed' ? 'gray' : 'green'}>
              {state === 'removed' ? 'Removed' : 'Confirmed'}
            </Badge>
          </>
        )}
      </fetcher.Form>
    </li>
  )
}

export function RemoveAllConfirmation({ count }: { count: number }): ReactElement {
  return (
    <Confirmation
      question={`Remove the ${countOf(count, 'text')} that the site can do without?`}
      submitLabel="Remove All"
      cancelPath={ADMIN_PATHS.claims}
    >
      <p>
        The site then says little more than your name, address and products. What you have edited or confirmed
        stays, and so do your details, your hours and the legal pages.
      </p>
      <p className="muted">Undo brings back any of them, and you can write your own under Company Profile.</p>
    </Confirmation>
  )
}

export function ClaimList({ claims }: { claims: Claim[] }): ReactElement {
  const openIn = (some: Claim[]): number => some.filter(({ state }) => state === 'open').length
  const open = openIn(claims)
  // The button stays until the screen is opened again, so that no row moves under a finger.
  const [hasOptional] = useState(optionalAmong(claims).length > 0)
  const problem = formError(useActionData<FormResult>())
  const sections = CLAIM_SECTIONS.map((title) => ({
    title,
    rows: claims.filter(({ section }) => section === title),
  }))
  return (
    <div className="stack">
      {problem && <Notice kind="error">{problem}</Notice>}
      {open > 0 ? (
        <p className="muted">
          The site came with these texts, and visitors take them as your word. Edit or remove each one that is
          not true of you, and confirm the rest.{' '}
          <strong role="status">{countOf(open, 'text')} left to check.</strong>
        </p>
      ) : (
        <Notice kind="success">
          <p>Nothing is left to check. You have written or confirmed all that the site says about you.</p>
        </Notice>
      )}
      {hasOptional && open > 0 && (
        <div className="button-row">
          <Button asChild variant="outline" color="red">
            <Link to={withQuery(ADMIN_PATHS.claims, { delete: 'all' })}>Remove All Optional Texts</Link>
          </Button>
        </div>
      )}
      {sections.map(
        ({ title, rows }) =>
          rows.length > 0 && (
            <Card key={title} asChild size="3">
              <section className="claim-section">
                <div className="section-heading">
                  <h2 className="card-heading">{title}</h2>
                  <p className="muted fine-print">{openIn(rows) > 0 ? `${openIn(rows)} left` : 'Done'}</p>
                </div>
                <ul>
                  {rows.map((claim) => (
                    <ClaimRow key={claim.key} claim={claim} />
                  ))}
                </ul>
              </section>
            </Card>
          ),
      )}
    </div>
  )
}
