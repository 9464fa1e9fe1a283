import { useLocation } from '@remix-run/react'
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { ChatProvider } from '~/features/chat/widget/chat-provider'
import { QuoteProvider } from '~/features/enquiries/quote-provider'
import { useAnalytics } from '~/features/seo/analytics'
import { useSlowNavigation } from '~/ui/loading'
import { PageSkeleton } from './page-skeleton'
import { SiteFooter } from './site-footer'
import { SiteHeader } from './site-header'
import { useSite } from './use-site'

export function SiteFrame({ children }: { children: ReactNode }): ReactElement {
  const { analyticsId, assistantName, phone } = useSite()
  const { pathname } = useLocation()
  const destination = useSlowNavigation()?.pathname
  const isLeaving = destination !== undefined && destination !== pathname
  // Previews are staff's: no visit to count, and no place for another site's script.
  useAnalytics(/^\/admin\//i.test(pathname) ? '' : analyticsId)

  // A keyboard or screen reader starts at the new page's content, as it would after a full load.
  const main = useRef<HTMLElement>(null)
  const shownPath = useRef(pathname)
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true })
    shownPath.current = pathname
  }, [pathname])

  return (
    <QuoteProvider phone={phone?.number}>
      <ChatProvider assistantName={assistantName}>
        <div className="site">
          <SiteHeader />
          <main id="content" ref={main} tabIndex={-1}>
            {isLeaving && <PageSkeleton pathname={destination} />}
            {/* Hidden rather than removed: the navigation may yet be called off. */}
            <div hidden={isLeaving}>{children}</div>
          </main>
          <SiteFooter />
        </div>
      </ChatProvider>
    </QuoteProvider>
  )
}
