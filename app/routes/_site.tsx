import { Outlet } from '@remix-run/react'
import type { ReactElement } from 'react'
import { pageMeta } from '~/features/seo/page-meta'
import { RouteError } from '~/features/site/error-pages'
import { SiteFrame } from '~/features/site/site-frame'
import { useOptionalSite } from '~/features/site/use-site'

export const meta = pageMeta()

export default function PublicSite(): ReactElement {
  return (
    <SiteFrame>
      <Outlet />
    </SiteFrame>
  )
}

export function ErrorBoundary(): ReactElement {
  const Frame = useOptionalSite() ? SiteFrame : 'main'
  return (
    <Frame>
      <RouteError />
    </Frame>
  )
}
