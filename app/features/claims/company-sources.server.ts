// These are the claims that the company profile supplies.
import { followRewordedFaq } from '~/features/chat/reworded-faq.server'
import { type Company, paragraphsOf } from '~/features/company/company'
import { companyChangesSchema } from '~/features/company/company-schema'
import { DEFAULT_COMPANY } from '~/features/company/company.server'
import { describeOpeningHours } from '~/features/company/hours-text.server'
import { storeCompany } from '~/features/company/save-company.server'
import { formatLongDate } from '~/lib/dates'
import { parseInput } from '~/lib/parse-input'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import type { ClaimSection, Entry } from './claim'
import { asEntries, type Source } from './source.server'

type NameOf<Value> = { [Name in keyof Company]: Company[Name] extends Value ? Name : never }[keyof Company]
type Unplaced = Omit<Source, 'section'>

const tab = (name: string): string => withQuery(ADMIN_PATHS.companyProfile, { tab: name })
const DETAILS = { editPath: tab('details'), isDetail: true }
const DUMMY = { ...DETAILS, isDummy: true }
const EVERYWHERE = 'Every page, search engines and the assistant'
const HOME_AND_ABOUT = 'Home and About pages'

const plainChangesSchema = companyChangesSchema.omit({ privacyPolicy: true, termsOfService: true })

function store(changes: object): void {
  storeCompany(parseInput(plainChangesSchema, changes), followRewordedFaq)
}

function inSection(section: ClaimSection, sources: Unplaced[]): Source[] {
  return sources.map((source) => ({ ...source, section }))
}

/** Saving the Legal tab rewrites the markup, so a document counts as edited only when its words differ. */
function wordsOf(html: string): string {
  return html
    .replace(/<[^>]*>|\s/g, '')
    .replaceAll('&quot;', '"')
    .replace(/&#(39|x27);/g, "'")
}

export function companySources(company: Company): Source[] {
  const field = (
    name: NameOf<string | number>,
    label: string,
    shownOn: string,
    replacement?: string,
  ): Unplaced => ({
    id: `company.${name}`,
    label,
    shownOn,
    ...asEntries({
      supplied: DEFAULT_COMPANY[name],
      replacement,
      read: () => company[name],
      write: (value) => store({ [name]: value }),
    }),
  })
  const list = (name: NameOf<Entry[]>, label: string, shownOn: string): Unplaced => ({
    id: `company.${name}`,
    label,
    shownOn,
    isList: true,
    supplied: DEFAULT_COMPANY[name],
    read: () => company[name],
    write: (entries) => store({ [name]: entries }),
  })
  const legalText = (name: 'privacyPolicy' | 'termsOfService', label: string, summary: string): Unplaced => ({
    ...field(name, label, `${label} page`),
    supplied: [wordsOf(DEFAULT_COMPANY[name])],
    read: () => [wordsOf(company[name])],
    describe: () => [summary, 'Read the whole page before you confirm it.'],
    editPath: tab('legal'),
  })
  const position = ({ latitude, longitude }: Company): string[] => [`${latitude}, ${longitude}`]
  const notSold =
    'We do not sell chicks, birds, eggs, equipment or ready feed. We supply poultry medicines and feed supplements.'

  return [
    ...inSection('Company details', [
      { ...field('name', 'Company name', EVERYWHERE), ...DUMMY },
      { ...field('shortName', 'Short name', 'Beside the logo on every page'), ...DUMMY },
      { ...field('streetAddress', 'Address', EVERYWHERE), ...DUMMY },
      {
        id: 'company.latitude',
        label: 'Map position',
        shownOn: 'The map, Get directions and search engines',
        supplied: position(DEFAULT_COMPANY),
        read: () => position(company),
        ...DUMMY,
      },
      { ...list('phones', 'Phone number', EVERYWHERE), ...DUMMY },
      { ...field('whatsapp', 'WhatsApp number', 'Every WhatsApp button', ''), ...DUMMY },
      { ...list('emails', 'Email address', EVERYWHERE), ...DUMMY },
      { ...field('assistantName', 'Assistant name', 'The chat', 'Assistant'), ...DUMMY },
      { ...field('addressLocality', 'City', EVERYWHERE), ...DETAILS },
      { ...field('addressRegion', 'State', EVERYWHERE, ''), ...DETAILS },
      { ...field('postalCode', 'Postal code', EVERYWHERE, ''), ...DETAILS },
      { ...field('foundingYear', 'Founding year', EVERYWHERE), ...DETAILS },
      {
        ...field('openingHours', 'Business hours', `${EVERYWHERE}, and the thank-you after an enquiry`, ''),
        ...DETAILS,
        describe: () =>
          describeOpeningHours(DEFAULT_COMPANY.openingHours).map(({ days, hours }) => `${days}: ${hours}`),
      },
      field('tagline', 'Tagline', 'The top of every page, and search engines', ''),
      field(
        'blurb',
        'Short description',
        'Every footer, the About page and the assistant',
        '{company} is based in {city}.',
      ),
    ]),
    ...inSection('Home page', [
      field('heroEyebrow', 'Line above the headline', HOME_AND_ABOUT, ''),
      field('heroTitle', 'Headline', 'Home page', '{company}'),
      field('heroText', 'Introduction', 'Home page', 'Browse our products, and ask us for a quote.'),
      list('claims', 'Claim', 'The strip under the headline'),
      field('mission', 'Mission', HOME_AND_ABOUT, ''),
      field('vision', 'Vision', HOME_AND_ABOUT, ''),
      list('coreValues', 'Core value', HOME_AND_ABOUT),
      field('sourcing', 'Sourcing and distribution', HOME_AND_ABOUT, ''),
    ]),
    ...inSection('About page', [
      field('storyTitle', 'Story heading', 'About page', 'Who we are'),
      {
        ...field('story', 'Our story', 'About page'),
        isList: true,
        supplied: paragraphsOf(DEFAULT_COMPANY.story),
        read: () => paragraphsOf(company.story),
        write: (paragraphs) =>
          store({ story: paragraphs.filter((text) => typeof text === 'string').join('\n\n') }),
      },
      field('businessType', 'Business type', 'About page', ''),
      { ...list('statistics', 'Statistic', 'About page'), describe: (row) => [Object.values(row).join(' ')] },
      list('management', 'Management team', 'About page'),
      list('commitments', 'Commitment', 'About page'),
      list('facilities', 'Facility', 'About page'),
    ]),
    ...inSection('Questions and answers', [
      list('faq', 'Question', 'Contact page and the assistant'),
      {
        id: 'company.saysWhatIsNotSold',
        label: 'What you do not sell',
        shownOn: 'The assistant, when asked for such goods',
        supplied: [notSold],
        read: () => (company.saysWhatIsNotSold ? [notSold] : []),
        write: (entries) => store({ saysWhatIsNotSold: entries.length > 0 }),
        editPath: tab('faq'),
      },
    ]),
    ...inSection('Legal pages', [
      legalText(
        'privacyPolicy',
        'Privacy Policy',
        'It promises that you do not sell visitors’ details, and that you erase them on request.',
      ),
      legalText(
        'termsOfService',
        'Terms of Service',
        'They say that you supply prescription-only medicines only against a prescription or a licence, and name the courts of {city}.',
      ),
      {
        ...field('legalUpdatedOn', 'Last updated', 'Both legal pages'),
        describe: () => [formatLongDate(DEFAULT_COMPANY.legalUpdatedOn)],
        editPath: tab('legal'),
      },
    ]),
  ]
}
