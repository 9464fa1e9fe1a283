import { randomBytes } from 'node:crypto'
import { json, redirect, type TypedResponse } from '@remix-run/node'
import { senderSchema } from '~/features/enquiries/enquiry-schema'
import type { ListReply } from '~/features/quote-list/list-form'
import {
  confirmedItems,
  editedQuantities,
  readPasted,
  shownQuantities,
  typedFreeLine,
} from '~/features/quote-list/list-form.server'
import {
  changeList,
  LIST_LIFETIME_MS,
  type ListChanges,
  publicItem,
  readLines,
  sendList,
} from '~/features/quote-list/quote-list.server'
import type { ReadLine } from '~/features/quote-list/read-list.server'
import { parseInput } from '~/lib/parse-input'
import { PATHS, withQuery } from '~/lib/paths'
import { refusalsIn } from '~/texts/refusals.server'
import { textsIn } from '~/texts/texts.server'
import { COUNT_COOKIE } from '~/ui/quote-list-client'
import { PRIVATE } from './cache-policy'
import { clientAddress } from './client-address.server'
import { plainCookie, readCookie } from './cookies.server'
import { receiptCookie, spendEnquiry } from './enquiry.server'
import { describeFailure } from './failure.server'
import { readFormFields } from './form.server'
import { languageOf } from './language.server'
import { RateLimit } from './rate-limit.server'
import { requestKeyOf } from './repeats/request-key.server'

const KEY_COOKIE = 'roost_quote_list'

const changeLimit = new RateLimit({
  count: 600,
  minutes: 10,
  what: 'changes to quote lists from your network',
})
const pasteLimit = new RateLimit({ count: 60, minutes: 10, what: 'pasted lists from your network' })

export function listKeyOf(request: Request): Promise<string | undefined> {
  return readCookie(plainCookie(KEY_COOKIE, LIST_LIFETIME_MS), request.headers.get('Cookie'))
}

/** Gives the key of the visitor's list, or of a new one. */
async function keyToChange(request: Request): Promise<string> {
  const key = (await listKeyOf(request)) ?? ''
  return /^[\w-]{24}$/.test(key) ? key : randomBytes(18).toString('base64url')
}

/** Scripts may read the count, but not the key. */
export function countCookie(count: number): Promise<string> {
  return plainCookie(COUNT_COOKIE, LIST_LIFETIME_MS).serialize(String(count), { httpOnly: false })
}

async function listHeaders(key: string, count: number, others?: HeadersInit): Promise<Headers> {
  const headers = new Headers(others)
  headers.set('Cache-Control', PRIVATE['Cache-Control'])
  headers.append('Set-Cookie', await plainCookie(KEY_COOKIE, LIST_LIFETIME_MS).serialize(key))
  headers.append('Set-Cookie', await countCookie(count))
  return headers
}

export async function acceptListChange(
  request: Request,
  changes: ListChanges,
): Promise<TypedResponse<{ count: number }>> {
  changeLimit.spend(clientAddress(request))
  const key = await keyToChange(request)
  await changeList(key, changes)
  const count = readLines(key).length
  return json({ count }, { headers: await listHeaders(key, count) })
}

/** Every button but Send answers with the page and all that was typed. Each does no harm when it is repeated. */
export async function submitListForm(request: Request): Promise<TypedResponse<ListReply>> {
  const [key, typed] = [await keyToChange(request), await readFormFields(request)]
  const language = languageOf(request)
  const client = clientAddress(request)
  let pasted: ReadLine[] | undefined

  async function reply(
    result: ListReply,
    { status, headers }: ResponseInit = {},
  ): Promise<TypedResponse<ListReply>> {
    const lines = readLines(key)
    return json(
      { initialValue: typed as Record<string, string>, ...result, lines, pasted },
      { status, headers: await listHeaders(key, lines.length, headers) },
    )
  }

  async function leaveFor(path: string, cookie?: string): Promise<TypedResponse<never>> {
    const headers = await listHeaders(key, readLines(key).length, cookie ? { 'Set-Cookie': cookie } : {})
    return redirect(path, { status: 303, headers })
  }

  try {
    changeLimit.spend(client)
    if (typed.add !== undefined) {
      await changeList(key, { added: [publicItem(typed.add)] })
      return await leaveFor(PATHS.quoteList)
    }
    // A pasted list that is still in its box is shown first, because sending would leave it behind.
    const intent = typed.intent === 'send' && typed.pasted?.trim() ? 'read' : typed.intent
    const added = typedFreeLine(typed)
    if (intent === 'send') {
      const sender = parseInput(senderSchema, { language, ...typed })
      spendEnquiry(request)
      const id = await sendList(key, sender, shownQuantities(typed), added, requestKeyOf(request))
      return await leaveFor(withQuery(PATHS.quoteList, { sent: 1 }), await receiptCookie(id))
    }
    if (intent === 'read' || intent === 'confirm') {
      pasteLimit.spend(client)
      pasted = await readPasted(typed)
    }
    if (pasted && intent === 'confirm') added.push(...confirmedItems(typed, pasted))
    await changeList(key, {
      quantities: editedQuantities(typed),
      removedId: Number(typed.remove) || undefined,
      added,
    })
    if (intent === 'confirm') pasted = undefined
    const unsaved = Object.entries(typed).filter(([name]) => !/\d$/.test(name))
    const emptied = { freeText: '', freeQuantity: '', ...(intent === 'confirm' && { pasted: '' }) }
    return await reply({ status: 'success', initialValue: { ...Object.fromEntries(unsaved), ...emptied } })
  } catch (failure) {
    const { status, message, errors, headers } = describeFailure(failure, textsIn('en').forms.quoteFailed)
    const error = refusalsIn(language, Object.keys(errors).length > 0 ? errors : { '': [message] })
    return reply({ status: 'error', error }, { status, headers })
  }
}
