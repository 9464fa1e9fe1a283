import { type ActionFunctionArgs, json, type LoaderFunctionArgs } from '@remix-run/node'
import { Link, useActionData, useLoaderData, useSearchParams } from '@remix-run/react'
import { type ReactElement, useState } from 'react'
import { findProduct } from '~/features/catalogue/products.server'
import { senderOf } from '~/features/chat/chat'
import { outcomesOf } from '~/features/enquiries/enquiry-texts'
import { QuoteForm, quoteIntroduction } from '~/features/enquiries/quote-form'
import type { Receipt } from '~/features/enquiries/receipt.server'
import { ThankYou } from '~/features/enquiries/thank-you'
import { pageHead } from '~/features/seo/head.server'
import { pageMeta } from '~/features/seo/page-meta'
import { useSite } from '~/features/site/use-site'
import { PRIVATE } from '~/http/cache-policy'
import { receiptOf, submitEnquiryForm } from '~/http/enquiry.server'
import { languageOf } from '~/http/language.server'
import { queryOf } from '~/http/query.server'
import type { RouteHandle } from '~/http/route-handle'
import { passHeadersOn } from '~/http/screen.server'
import { visitorOf } from '~/http/visitor-cookie.server'
import { PATHS, withQuery } from '~/lib/paths'
import { textsIn } from '~/texts/texts.server'
import { Button } from '~/ui/button'
import { type FormResult, sendFormWith, unlessUnchanged } from '~/ui/send-form'
import { t } from '~/ui/texts'

export const handle: RouteHandle = { cache: 'without query', parameters: ['product', 'from', 'sent'] }
export const meta = pageMeta()
export const headers = passHeadersOn
export const shouldRevalidate = unlessUnchanged
export const clientAction = sendFormWith(() => outcomesOf('quote', t))

export async function loader({ request }: LoaderFunctionArgs) {
  const language = languageOf(request)
  const query = queryOf(request)
  const product = findProduct(query.product ?? '')
  const isFromChat = query.from === 'chat'
  // The bare page is cached, and so is the same for everyone.
  const visitor = isFromChat || product ? await visitorOf(request) : undefined
  const data = {
    head: pageHead({ language, title: textsIn(language).forms.requestQuote, path: PATHS.quote }),
    product: product && { slug: product.slug, name: product.name },
    sender: visitor && senderOf(visitor),
    receipt: await receiptOf(request),
  }
  return json(data, { headers: isFromChat || visitor || query.sent !== undefined ? PRIVATE : {} })
}

export function action({ request }: ActionFunctionArgs) {
  return submitEnquiryForm(request, 'quote', withQuery(PATHS.quote, { sent: 1 }))
}

/** This page stands in for the quote dialog without JavaScript. The dialog posts here too. */
export default function Quote(): ReactElement {
  const { product, sender, receipt } = useLoaderData<typeof loader>()
  const postedReply = useActionData<FormResult>()
  const { phone } = useSite()
  const [query] = useSearchParams()
  const [sent, setSent] = useState<Receipt>()
  const isSent = sent !== undefined || query.has('sent')
  return (
    <div className="container page reading-column">
      <header className="page-heading">
        <h1>{t.forms.requestQuote}</h1>
        {!isSent && <p className="lead">{quoteIntroduction(product)}</p>}
      </header>
      <div className="card padded">
        {isSent ? (
          <ThankYou title={t.forms.quoteSent} text={t.forms.quoteThanks} receipt={sent ?? receipt}>
            <Button asChild variant="outline">
              <Link to={PATHS.products}>{t.common.browseProducts}</Link>
            </Button>
          </ThankYou>
        ) : (
          <QuoteForm
            product={product}
            sender={sender}
            postedReply={postedReply}
            phone={phone?.number}
            onSent={setSent}
          />
        )}
      </div>
    </div>
  )
}
