import { Card, TextArea } from '@radix-ui/themes'
import { Link, useActionData, useFetcher } from '@remix-run/react'
import languageIcon from 'icon:language'
import type { ReactElement } from 'react'
import { FIELDS_BY_TAB } from '~/features/company/translated-fields'
import { boxRows } from '~/features/translations/admin/translation-boxes'
import { LANGUAGE_NAMES } from '~/lib/language'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { type AdminList, ListLayout } from '~/ui/admin/list-layout'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Notice } from '~/ui/notice'
import { RequestKeyField } from '~/ui/request-key-field'
import type { FormResult } from '~/ui/send-form'
import type { WaitingTranslation } from './review-schema'

/** A card keeps its typed text when the English changes again, which changes only the end of the key. */
const placeIn = (key: unknown): string => String(key).replace(/-\w*$/, '')
const problemIn = (reply?: FormResult): string | undefined => Object.values(reply?.error ?? {})[0]?.[0]

function editPath({ kind, id, field }: WaitingTranslation): string {
  if (id !== null)
    return withQuery(kind === 'product' ? ADMIN_PATHS.products : ADMIN_PATHS.productCategories, { edit: id })
  const [tab] = Object.entries<string[]>(FIELDS_BY_TAB).find(([, fields]) => fields.includes(field)) ?? []
  return withQuery(ADMIN_PATHS.companyProfile, { tab })
}

function English({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div>
      <p className="muted fine-print">{title}</p>
      <p className="original keep-lines">{text || <i>Nothing</i>}</p>
    </div>
  )
}

/** `posted` is the reply to this card's post without JavaScript. */
function WaitingCard({
  waiting,
  posted,
}: {
  waiting: WaitingTranslation
  posted?: FormResult
}): ReactElement {
  const { key, name, label, language, text, madeFrom, english } = waiting
  const fetcher = useFetcher<FormResult>()
  const reply = fetcher.data ?? posted
  const problem =
    reply?.unsent === 401
      ? 'Your session has ended. Sign in in another tab, then try again.'
      : problemIn(reply)
  const typed = posted?.initialValue?.text
  const isBusy = fetcher.state !== 'idle'
  const subject = (
    <span className="visually-hidden">{` ${LANGUAGE_NAMES[language]} of ${name}, ${label}`}</span>
  )
  return (
    <Card asChild size="3">
      <li className="waiting-translation">
        <fetcher.Form method="post" className="stack-small">
          <h2 className="card-heading">
            <Link to={editPath(waiting)}>{name}</Link>: {label}
          </h2>
          <div className="compared">
            <English title="The English was" text={madeFrom} />
            <English title="The English is now" text={english} />
          </div>
          <div className="field">
            <label htmlFor={key}>{LANGUAGE_NAMES[language]}</label>
            <TextArea
              id={key}
              name="text"
              size="3"
              lang={language}
              rows={boxRows(text)}
              defaultValue={typeof typed === 'string' ? typed : text}
              autoFocus={posted !== undefined}
            />
          </div>
          {problem && <Notice kind="error">{problem}</Notice>}
          <input type="hidden" name="key" value={key} />
          <RequestKeyField />
          <div className="button-row">
            <Button type="submit" size="2" disabled={isBusy}>
              Confirm{subject}
            </Button>
            <Button
              type="submit"
              name="intent"
              value="remove"
              size="2"
              variant="outline"
              color="red"
              disabled={isBusy}
            >
              Remove{subject}
            </Button>
          </div>
        </fetcher.Form>
      </li>
    </Card>
  )
}

export function WaitingList({ list }: { list: AdminList<WaitingTranslation> }): ReactElement {
  const posted = useActionData<FormResult>()
  const isPosted = ({ key }: WaitingTranslation): boolean =>
    placeIn(key) === placeIn(posted?.initialValue?.key)
  return (
    <div className="stack form-column">
      {problemIn(posted) && !list.items.some(isPosted) && <Notice kind="error">{problemIn(posted)}</Notice>}
      {list.total === 0 && !list.search ? (
        <EmptyState
          icon={languageIcon}
          title="No translation is waiting"
          text={
            <>
              To add or change one, open Hindi and Telugu at the end of a{' '}
              <Link to={ADMIN_PATHS.products}>product</Link>, a{' '}
              <Link to={ADMIN_PATHS.productCategories}>category</Link> or the{' '}
              <Link to={ADMIN_PATHS.companyProfile}>company profile</Link>.
            </>
          }
        />
      ) : (
        <>
          <p className="muted">
            The English of these texts has changed since they were translated, so visitors get the English.
            Correct each translation if it needs it, and confirm it.{' '}
            <strong role="status">{countOf(list.total, 'translation')} waiting.</strong>
          </p>
          <ListLayout list={list} plural="translations">
            <ul className="stack-small">
              {list.items.map((waiting) => (
                <WaitingCard
                  key={placeIn(waiting.key)}
                  waiting={waiting}
                  posted={isPosted(waiting) ? posted : undefined}
                />
              ))}
            </ul>
          </ListLayout>
        </>
      )}
    </div>
  )
}
