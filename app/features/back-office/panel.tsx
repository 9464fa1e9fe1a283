import { useLocation, useNavigation } from '@remix-run/react'
import externalLink from 'icon:external-link'
import type { ReactElement, ReactNode } from 'react'
import { CountCards } from '~/features/dashboard/count-cards'
import { Logo } from '~/features/site/logo'
import { useSite } from '~/features/site/use-site'
import { ADMIN_PATHS, PATHS } from '~/lib/paths'
import { type SignedIn, SignedInContext } from '~/ui/admin/signed-in'
import { Icon } from '~/ui/icon'
import { useSlowNavigation } from '~/ui/loading'
import { MenuDisclosure } from '~/ui/menu-disclosure'
import { ThemeToggle } from '~/ui/theme-toggle'
import { Menu } from './menu'
import { screenTitle } from './screens'

export function Panel({
  signedIn,
  pendingCount,
  children,
}: {
  signedIn: SignedIn
  pendingCount: number
  children: ReactNode
}): ReactElement {
  const { pathname } = useLocation()
  const isBusy = useNavigation().state !== 'idle'
  const isOpeningDashboard =
    useSlowNavigation()?.pathname === ADMIN_PATHS.dashboard && pathname !== ADMIN_PATHS.dashboard
  return (
    <SignedInContext.Provider value={signedIn}>
      <div className="panel">
        <aside className="panel-sidebar on-deep">
          <a className="skip-link" href="#content">
            Skip to content
          </a>
          <Logo site={useSite()} to={ADMIN_PATHS.dashboard} />
          <Menu pendingCount={pendingCount} />
        </aside>
        <header className="panel-header" data-busy={isBusy || undefined}>
          <MenuDisclosure>
            <div className="on-deep">
              <Menu pendingCount={pendingCount} />
            </div>
          </MenuDisclosure>
          {pendingCount > 0 && (
            <span className="pending-count menu-count" aria-hidden="true">
              {pendingCount > 99 ? '99+' : pendingCount}
            </span>
          )}
          <h1>{screenTitle(isOpeningDashboard ? ADMIN_PATHS.dashboard : pathname)}</h1>
          <a className="icon-link view-website" href={PATHS.home} target="_blank">
            <span>View Website</span>
            <Icon path={externalLink} />
          </a>
          <ThemeToggle />
          <span className="avatar" title={signedIn.name} aria-hidden="true">
            {[...signedIn.name][0]?.toUpperCase()}
          </span>
        </header>
        <main id="content" className="panel-content stack" tabIndex={-1}>
          {isOpeningDashboard && <CountCards />}
          {/* The old screen is hidden rather than removed, because the navigation may still be cancelled. */}
          <div className="panel-screen" hidden={isOpeningDashboard}>
            {children}
          </div>
        </main>
      </div>
    </SignedInContext.Provider>
  )
}
