import { listCategories } from '~/features/catalogue/categories.server'
import { preferredCards } from '~/features/catalogue/category'
import { categoriesIn } from '~/features/catalogue/in-language.server'
import { postalAddress } from '~/features/company/company'
import { readCompany } from '~/features/company/company.server'
import { summariseOpeningHours } from '~/features/company/hours-text.server'
import { iconCopyOf } from '~/features/media/image-variants'
import { DEFAULT_GENERAL_SEO, SOCIAL_NETWORKS, type SocialNetwork } from '~/features/seo/seo'
import { readGeneralSeo, readSocialProfiles } from '~/features/seo/seo.server'
import { dayInIndia } from '~/lib/dates'
import type { Language } from '~/lib/language'
import { callUrl, whatsAppUrl } from '~/lib/phone-key.server'
import { untilChanged } from '~db/freshness'

export type SocialLink = { network: SocialNetwork | 'whatsapp'; url: string }

/** The layout around every page shows this data. It is sent with each page, so keep it small. */
export type Site = {
  siteTitle: string
  name: string
  shortName: string
  tagline: string
  city: string
  blurb: string
  address: string
  phone?: { number: string; url: string }
  email?: string
  hours: string
  gstin: string
  drugLicence: string
  assistantName: string
  /** The logo is null for the built-in one, which is drawn inline. */
  logoUrl: string | null
  faviconUrl: string
  analyticsId: string
  socialLinks: SocialLink[]
  categories: { slug: string; name: string }[]
  year: string
}

function siteIn(language: Language): Omit<Site, 'year'> {
  const company = readCompany(language)
  const seo = readGeneralSeo()
  const profiles = readSocialProfiles()
  const { name, shortName, tagline, blurb, gstin, drugLicence, assistantName } = company
  const [phone] = company.phones
  const logoUrl = seo.siteLogo === DEFAULT_GENERAL_SEO.siteLogo ? null : seo.siteLogo
  const socialLinks: SocialLink[] = [
    ...SOCIAL_NETWORKS.map((network) => ({ network, url: profiles[network] })),
    { network: 'whatsapp', url: company.whatsapp && whatsAppUrl(company.whatsapp) },
  ]
  return {
    ...{ name, shortName, tagline, blurb, gstin, drugLicence, assistantName },
    siteTitle: seo.siteTitle ?? name,
    city: company.addressLocality,
    address: postalAddress(company),
    phone: phone ? { number: phone, url: callUrl(phone) } : undefined,
    email: company.emails[0],

    hours: summariseOpeningHours(company.openingHours, language),
    logoUrl,
    // The supplied favicon is the supplied logo, so it gives way to the company's own.
    faviconUrl: iconCopyOf(logoUrl && seo.favicon === DEFAULT_GENERAL_SEO.favicon ? logoUrl : seo.favicon),
    analyticsId: seo.googleAnalyticsId,
    socialLinks: socialLinks.filter(({ url }) => url),
    categories: categoriesIn(language, preferredCards(listCategories())).map(({ slug, name }) => ({
      slug,
      name,
    })),
  }
}

const keptSites = untilChanged(['site', 'catalogue'], (): Record<string, Site> => ({}))

export function readSite(language: Language): Site {
  const year = dayInIndia(new Date()).slice(0, 4)
  return (keptSites()[`${language} ${year}`] ??= { ...siteIn(language), year })
}
