import { type LinksFunction, type LoaderFunctionArgs, redirect } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import printer from 'icon:printer'
import type { ReactElement } from 'react'
import { CatalogueTable } from '~/features/catalogue/full-catalogue'
import styles from '~/features/catalogue/full-catalogue.css?inline'
import printStyles from '~/features/catalogue/full-catalogue-print.css?url'
import { readFullCatalogue } from '~/features/catalogue/full-catalogue.server'
import { categoriesIn } from '~/features/catalogue/in-language.server'
import { readCompany } from '~/features/company/company.server'
import { pageHead } from '~/features/seo/head.server'
import { pageMeta } from '~/features/seo/page-meta'
import { absoluteUrl } from '~/features/seo/seo.server'
import { useSite } from '~/features/site/use-site'
import { languageOf } from '~/http/language.server'
import type { RouteHandle } from '~/http/route-handle'
import { dayInIndia, startOfDayInIndia } from '~/lib/dates'
import { pathIn } from '~/lib/language'
import { PATHS } from '~/lib/paths'
import { inTurns } from '~/lib/turns.server'
import { fill } from '~/texts/fill'
import { textsIn } from '~/texts/texts.server'
import { Button } from '~/ui/button'
import { CommaList } from '~/ui/comma-list'
import { EmptyState } from '~/ui/empty-state'
import { Icon } from '~/ui/icon'
import { LinkRow } from '~/ui/link-row'
import { QuoteButton } from '~/ui/quote-button'
import { unlessUnchanged } from '~/ui/send-form'
import { counted, dateText, langOf, t } from '~/ui/texts'

export const handle: RouteHandle = { cache: 'always' }
export const meta = pageMeta()
export const links: LinksFunction = () => [{ rel: 'stylesheet', href: printStyles, media: 'print' }]
export const shouldRevalidate = unlessUnchanged

export async function loader({ request }: LoaderFunctionArgs) {
  const language = languageOf(request)
  // Any other spelling of the address would go round the page cache, and have every product rendered again.
  if (new URL(request.url).pathname !== pathIn(language, PATHS.catalogue))
    throw redirect(PATHS.catalogue, 301)
  const texts = textsIn(language)
  const { phones, whatsapp, emails } = readCompany()
  return {
    head: pageHead({
      language,
      title: texts.catalogue.title,
      description: texts.server.head.catalogue,
      path: PATHS.catalogue,
      schemaType: 'CollectionPage',
    }),
    sections: categoriesIn(language, await inTurns(readFullCatalogue())),
    contacts: {
      [texts.contact.phone]: phones,
      WhatsApp: whatsapp ? [whatsapp] : [],
      [texts.catalogue.email]: emails,
    },
    url: absoluteUrl(pathIn(language, PATHS.catalogue)),
    listedAt: startOfDayInIndia(dayInIndia(new Date())),
  }
}

/** Escapes every character but plain ones, so that staff's text cannot end a CSS string or the style element. */
function cssString(text: string): string {
  return `'${text.replace(/[^\w ,.+-]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}'`
}

export default function Catalogue(): ReactElement {
  const { sections, contacts, url, listedAt } = useLoaderData<typeof loader>()
  const date = dateText(listedAt)
  const { name, address, phone, gstin, drugLicence } = useSite()
  const entries = sections.flatMap((section) => section.entries)
  const facts = Object.entries({ ...contacts, GSTIN: [gstin], [t.frame.drugLicence]: [drugLicence] })
  // A page that is forwarded alone still says whose list it is. Only CSS can write in a printed page's margin.
  const footer = cssString([name, phone?.number, date].filter(Boolean).join(' · '))

  return (
    <div className="container page stack-large catalogue">
      {/* These styles are inline, so that they weigh on no other page and cost this one no request. */}
      <style dangerouslySetInnerHTML={{ __html: `:root{--print-footer:${footer}}${styles}` }} />
      <div className="catalogue-heading">
        <div className="stack-small">
          <h1>{t.catalogue.title}</h1>
          <p className="muted">
            {fill(t.catalogue.listedOn, { products: counted(t.products.count, entries.length), date })}
            <br />
            {t.products.askPricing}
            {entries.some((entry) => entry.isPrescriptionOnly) && (
              <>
                <br />
                {t.catalogue.rx}
              </>
            )}
          </p>
        </div>
        <address>
          <strong>{name}</strong>
          <span lang={langOf(address)}>{address}</span>
          {facts.map(
            ([label, texts]) =>
              texts[0] && (
                <span key={label}>
                  {label}: <CommaList texts={texts} />
                </span>
              ),
          )}
          <a href={url}>{url}</a>
        </address>
      </div>
      <div className="catalogue-tools stack-small">
        <div className="button-row">
          <QuoteButton />
          <Button variant="outline" className="catalogue-print" onClick={() => window.print()}>
            <Icon path={printer} />
            {t.catalogue.print}
          </Button>
        </div>
        <nav aria-label={t.catalogue.categories}>
          <LinkRow className="chips">
            {sections.map((section) => (
              <li key={section.slug}>
                <a href={`#category-${section.slug}`} lang={langOf(section.name)}>
                  {section.name}
                </a>
              </li>
            ))}
          </LinkRow>
        </nav>
      </div>
      {sections.length === 0 && (
        <EmptyState icon={printer} title={t.products.none} text={t.common.nothingYet} />
      )}
      {sections.map((section) => (
        <CatalogueTable key={section.slug} {...section} />
      ))}
    </div>
  )
}
