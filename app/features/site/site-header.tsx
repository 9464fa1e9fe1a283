import { useLocation } from '@remix-run/react'
import phoneIcon from 'icon:phone'
import type { ReactElement } from 'react'
import { AssistantButton } from '~/features/chat/widget/assistant-button'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { KeptMarkup } from '~/ui/kept-markup'
import { MenuDisclosure } from '~/ui/menu-disclosure'
import { PageLink } from '~/ui/page-link'
import { QuoteButton } from '~/ui/quote-button'
import { ThemeToggle } from '~/ui/theme-toggle'
import { Logo } from './logo'
import type { Site } from './site.server'
import { useSite } from './use-site'

export const MAIN_LINKS = [
  { name: 'Home', path: '/', section: /^\/$/ },
  { name: 'Products', path: '/products', section: /^\/products?(\/|$)/ },
  { name: 'About', path: '/about', section: /^\/about\/?$/ },
  { name: 'Blog', path: '/blog', section: /^\/blog(\/|$)/ },
  { name: 'Contact', path: '/contact', section: /^\/contact\/?$/ },
]

function MainNavigation({ className, current }: { className: string; current?: string }): ReactElement {
  return (
    <nav className={className} aria-label="Main">
      {MAIN_LINKS.map(({ name, path }) => (
        <PageLink key={path} to={path} aria-current={path === current ? 'page' : undefined}>
          {name}
        </PageLink>
      ))}
    </nav>
  )
}

type HeaderContentProps = { site: Site; current?: string; locationKey: string }

function HeaderContent({ site, current, locationKey }: HeaderContentProps): ReactElement {
  const { tagline, city, hours, phone } = site
  return (
    <>
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <div className="top-bar on-deep">
        <div className="container">
          <span>{[tagline, city].filter(Boolean).join(' · ')}</span>
          <span>
            {hours} {phone && <a href={phone.url}>{phone.number}</a>}
          </span>
        </div>
      </div>
      <div className="container header-bar">
        <Logo site={site} />
        <MainNavigation className="wide-navigation" current={current} />
        <ThemeToggle />
        <AssistantButton className="header-action header-assistant" size="2" />
        <QuoteButton className="header-action" size="2" />
        <MenuDisclosure locationKey={locationKey}>
          <MainNavigation className="menu-navigation" current={current} />
          <div className="button-row">
            <QuoteButton />
            {phone && (
              <Button asChild variant="outline">
                <a href={phone.url}>
                  <Icon path={phoneIcon} />
                  Call
                </a>
              </Button>
            )}
            <AssistantButton />
          </div>
        </MenuDisclosure>
      </div>
    </>
  )
}

export function SiteHeader(): ReactElement {
  const { pathname, key } = useLocation()
  const current = MAIN_LINKS.find(({ section }) => section.test(pathname))?.path
  return (
    <KeptMarkup as="header" className="site-header">
      <HeaderContent site={useSite()} current={current} locationKey={key} />
    </KeptMarkup>
  )
}
