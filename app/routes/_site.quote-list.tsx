import { type ActionFunctionArgs, json, type LoaderFunctionArgs } from '@remix-run/node'
import { Link, useActionData, useLoaderData } from '@remix-run/react'
import { type ReactElement, useEffect } from 'react'
import { senderOf } from '~/features/chat/chat'
import { ThankYou } from '~/features/enquiries/thank-you'
import { ListForm, type ListReply } from '~/features/quote-list/list-form'
import styles from '~/features/quote-list/quote-list.css?inline'
import { readLines } from '~/features/quote-list/quote-list.server'
import { pageHead } from '~/features/seo/head.server'
import { pageMeta } from '~/features/seo/page-meta'
import { useSite } from '~/features/site/use-site'
import { PRIVATE } from '~/http/cache-policy'
import { receiptOf } from '~/http/enquiry.server'
import { languageOf } from '~/http/language.server'
import { countCookie, listKeyOf, submitListForm } from '~/http/quote-list.server'
import type { RouteHandle } from '~/http/route-handle'
import { passHeadersOn } from '~/http/screen.server'
import { visitorOf } from '~/http/visitor-cookie.server'
import { PATHS } from '~/lib/paths'
import { textsIn } from '~/texts/texts.server'
import { Button } from '~/ui/button'
import { refreshQuoteCount } from '~/ui/quote-list-client'
import { sendFormWith, unlessUnchanged } from '~/ui/send-form'
import { t } from '~/ui/texts'

export const handle: RouteHandle = { cache: 'never' }
export const meta = pageMeta()
export const headers = passHeadersOn
export const clientAction = sendFormWith(() => ({ failedText: t.forms.quoteFailed }))
export const shouldRevalidate = unlessUnchanged

export async function loader({ request }: LoaderFunctionArgs) {
  const key = await listKeyOf(request)
  const lines = key ? readLines(key) : []
  const language = languageOf(request)
  const head = pageHead({
    language,
    title: textsIn(language).frame.quoteList,
    path: PATHS.quoteList,
    isIndexed: false,
  })
  const headers = key ? { ...PRIVATE, 'Set-Cookie': await countCookie(lines.length) } : PRIVATE
  const visitor = await visitorOf(request)
  return json(
    { head, lines, sender: visitor && senderOf(visitor), receipt: await receiptOf(request) },
    { headers },
  )
}

export function action({ request }: ActionFunctionArgs) {
  return submitListForm(request)
}

export default function QuoteList(): ReactElement {
  const { lines, sender, receipt } = useLoaderData<typeof loader>()
  const reply = useActionData<ListReply>()
  const { phone } = useSite()
  useEffect(refreshQuoteCount, [lines, reply])
  return (
    <div className={receipt ? 'container page reading-column' : 'container page'}>
      {/* The styles are inline, so that they neither weigh on other pages nor cost this one a request. */}
      <style dangerouslySetInnerHTML={{ __html: styles }} />
      <header className="page-heading">
        <h1>{t.frame.quoteList}</h1>
        {!receipt && <p className="lead">{t.list.lead}</p>}
      </header>
      {receipt ? (
        <ThankYou title={t.forms.quoteSent} text={t.forms.quoteThanks} receipt={receipt}>
          <Button asChild variant="outline">
            <Link to={PATHS.products}>{t.common.browseProducts}</Link>
          </Button>
        </ThankYou>
      ) : (
        <ListForm savedLines={lines} sender={sender} reply={reply} phone={phone?.number} />
      )}
    </div>
  )
}
