import check from 'icon:check'
import plus from 'icon:plus'
import { type FormEvent, type ReactElement, useState } from 'react'
import { PATHS } from '~/lib/paths'
import { Button } from './button'
import { Icon } from './icon'
import type { QuotedProduct } from './quote-button'
import { callQuoteList } from './quote-list-client'
import { localPath, t } from './texts'
import { showToast } from './toast'

type AddToListButtonProps = { product: QuotedProduct; isInRow?: boolean }

/** Without JavaScript this form leads to the list. With it, the visitor stays on the page. */
export function AddToListButton({ product: { slug, name }, isInRow }: AddToListButtonProps): ReactElement {
  const [isAdding, setAdding] = useState(false)
  const [addedSlug, setAddedSlug] = useState<string>()

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault()
    setAdding(true)
    const response = await callQuoteList('POST', { product: slug }).catch(() => undefined)
    // A carrier's own page has the status 200 too, but is not JSON.
    const answer = (await response?.json().catch(() => undefined)) as { message?: string } | undefined
    setAdding(false)
    // Success has no toast, because on a phone it would hide the count in the header.
    if (response?.ok && answer) return setAddedSlug(slug)
    showToast({
      kind: 'error',
      title: t.list.notAdded,
      text: answer?.message ?? t.connection.checkConnection,
    })
  }

  const isAdded = addedSlug === slug
  const button = {
    name: 'add',
    value: slug,
    title: t.list.add,
    'aria-busy': isAdding || undefined,
    children: (
      <>
        <Icon path={isAdded ? check : plus} />
        <span>{t.list.add}</span>
        <span className="visually-hidden">: {name}</span>
      </>
    ),
  }
  return (
    <form
      method="post"
      action={localPath(PATHS.quoteList)}
      className="add-to-list"
      onSubmit={(event) => void add(event)}
    >
      {isInRow ? (
        <button {...button} className={isAdded ? 'row-button is-done' : 'row-button'} />
      ) : (
        <Button {...button} variant={isAdded ? 'soft' : 'outline'} />
      )}
      <span className="visually-hidden" aria-live="polite">
        {isAdded && t.list.added}
      </span>
    </form>
  )
}
