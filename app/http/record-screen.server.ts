// The list-and-form screens choose their view by query: ?action=new, ?edit=ID, ?delete=ID, or the list.
import type { TypedResponse } from '@remix-run/node'
import type { z } from 'zod/v4'
import type { RecordKind } from '~/features/activity/record-names.server'
import { NotFoundError } from '~/lib/errors'
import { type Range, readPage, type Slice } from '~/lib/paging'
import { VIEW_PARAMETERS } from '~/lib/view-parameters'
import type { AdminList } from '~/ui/admin/list-layout'
import type { RecordView } from '~/ui/admin/record-screen'
import { recordFailure } from '~/ui/admin/send-record-form'
import { changeOf, creationOf, deletionOf, logged } from './activity.server'
import { describeFailure } from './failure.server'
import { redirectWithFlash } from './flash.server'
import { type FormReply, readFormData, submitForm } from './form.server'
import { queryOf, readScreenQuery } from './query.server'
import { idIn } from './record-id.server'

const ROWS_PER_PAGE = 25

/** `activity` is the line for the activity log. */
type Texts = { done: string; failed: string; activity: string }

/** The screens' messages call these kinds by other nouns. */
const NOUNS: Partial<Record<RecordKind, string>> = {
  'product category': 'Category',
  'blog category': 'Category',
  file: 'Media item',
}
const nounOf = (kind: RecordKind): string => NOUNS[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1)

export function readAdminList<Item>(
  request: Request,
  list: (search: string, range: Range) => Slice<Item>,
  perPage = ROWS_PER_PAGE,
): AdminList<Item> {
  const { search, searchError, page } = readScreenQuery(request)
  const { items, total, ...position } = readPage(page, perPage, (range) =>
    searchError ? { items: [], total: 0 } : list(search, range),
  )
  return { items, total, page: position.page, pageCount: position.pageCount, search, searchError }
}

export function readRecordView<Stored, Row>(
  request: Request,
  find: (id: number) => Stored | undefined,
  list: (search: string, range: Range) => Slice<Row>,
): RecordView<Stored, Row> {
  const query = queryOf(request)
  if (query.delete) return { mode: 'delete', record: find(idIn(query.delete)) }
  if (query.edit) return { mode: 'edit', record: find(idIn(query.edit)) }
  if (query.action === 'new') return { mode: 'new' }
  return { mode: 'list', list: readAdminList(request, list) }
}

/** The list that a form was opened from, with its search and page. */
export function listPath(request: Request): string {
  const { pathname, searchParams } = new URL(request.url)
  for (const name of VIEW_PARAMETERS) searchParams.delete(name)
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname
}

/** Runs a one-button action, such as a delete, and returns to the list with its outcome. */
export async function actOnRecord(
  request: Request,
  texts: Texts,
  act: () => Promise<unknown>,
): Promise<TypedResponse<never>> {
  try {
    await logged(request, texts.activity, act)
    return redirectWithFlash(listPath(request), { text: texts.done })
  } catch (error) {
    const { message } = describeFailure(error, texts.failed)
    return redirectWithFlash(listPath(request), { kind: 'error', title: 'Error', text: message })
  }
}

export function deleteRecord(
  request: Request,
  kind: RecordKind,
  remove: (id: number) => Promise<unknown>,
): Promise<TypedResponse<never>> {
  const noun = nounOf(kind)
  const id = idIn(queryOf(request).delete)
  const texts = {
    done: `${noun} deleted successfully`,
    failed: recordFailure('deleting', noun),
    activity: deletionOf(kind, id),
  }
  return actOnRecord(request, texts, () => remove(id))
}

/** Each text that is given becomes a line of the warning on the next screen. */
type Warning = string | undefined | Promise<(string | undefined)[]>

async function warningText(warning: Warning): Promise<string> {
  return [await warning].flat().filter(Boolean).join('\n')
}

type Saving<Input, Saved> = {
  schema: z.ZodType<Input>
  create: (input: Input) => Promise<Saved>
  update: (id: number, input: Input) => Promise<Saved>
  warningFor?: (saved: Saved, input: Input) => Warning
}

function explainGone(error: unknown): never {
  if (!(error instanceof NotFoundError)) throw error
  throw new NotFoundError(
    'This was deleted after you opened it. Your text is kept here: if it is in the Trash, restore it in another tab and save again.',
  )
}

export async function saveRecord<Input, Saved extends { id: number }>(
  request: Request,
  kind: RecordKind,
  { schema, create, update, warningFor }: Saving<Input, Saved>,
): Promise<FormReply> {
  const noun = nounOf(kind)
  const { edit } = queryOf(request)
  return submitForm(await readFormData(request), schema, recordFailure('saving', noun), async (input) => {
    const saved = await logged(request, edit ? changeOf(kind, idIn(edit)) : creationOf(kind), () =>
      edit ? update(idIn(edit), input).catch(explainGone) : create(input),
    )
    const text = `${noun} ${edit ? 'updated' : 'created'} successfully`
    const warning = await warningText(warningFor?.(saved, input))
    const reply = await redirectWithFlash(listPath(request), { text, warning })
    // If this reply is lost and the form is changed and sent again, it is posted to this address as an edit.
    const editUrl = new URL(listPath(request), request.url)
    editUrl.searchParams.set('edit', String(saved.id))
    reply.headers.set('Content-Location', editUrl.pathname + editUrl.search)
    return reply
  })
}

/** Saves a settings form, and shows the same screen again. */
export async function saveSettings<Input>(
  request: Request,
  schema: z.ZodType<Input>,
  texts: Texts,
  save: (input: Input) => Promise<unknown>,
  warningAfter?: (input: Input) => Warning,
): Promise<FormReply> {
  return submitForm(await readFormData(request), schema, texts.failed, async (input) => {
    await logged(request, texts.activity, () => save(input))
    const { pathname, search } = new URL(request.url)
    const warning = await warningText(warningAfter?.(input))
    return redirectWithFlash(pathname + search, { text: texts.done, warning })
  })
}
