// These functions give the public pages only what they show. Example questions never reach the browser.
import type { Article } from 'schema-dts'
import { rowsIn } from '~/features/catalogue/in-language.server'
import { type ListedProduct, summaryOf } from '~/features/catalogue/product'
import { indexProducts } from '~/features/catalogue/product-search.server'
import { readCompany } from '~/features/company/company.server'
import { pageHead } from '~/features/seo/head.server'
import type { HeadTag } from '~/features/seo/page-meta'
import { absoluteUrl, shareImageUrl } from '~/features/seo/seo.server'
import { organisationReference } from '~/features/seo/structured-data.server'
import { type Language, pathIn, languageOfScript } from '~/lib/language'
import { guideEntryPath, guideSubjectPath, PATHS } from '~/lib/paths'
import { callUrl, whatsAppUrl } from '~/lib/phone-key.server'
import { fill } from '~/texts/fill'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { textsIn } from '~/texts/texts.server'
import type { Crumb } from '~/ui/breadcrumbs'
import type { Contacts } from '~/ui/contact-buttons'
import type { GuideSource, GuideText } from '~db/schema/guide'
import { productsForEntry } from './entry-products.server'
import { type GuideEntry, type GuideLanguage, type GuideSubject, languagesOf, textIn } from './guide'
import { listRelatedEntries, searchGuide } from './guide-search.server'
import { type GuideHeading, listGuideHeadings } from './guide.server'

const MAX_PRODUCTS = 4
const MAX_RELATED = 5
const MAX_EXCERPT_LENGTH = 160
/** Hindi and Telugu titles take more bytes, and all of them would delay the first paint on a slow connection. */
const MAX_LISTED: Record<Language, number> = { en: Infinity, hi: 6, te: 6 }

/** `isEnglish` marks an entry that lacks the page's language. */
export type EntryLink = Pick<GuideEntry, 'slug' | 'title'> & { isEnglish?: true }
/** `total` is more than the number of entries when only the first are listed. */
export type SubjectGroup = { subject: GuideSubject; name: string; entries: EntryLink[]; total: number }
export type SearchResult = EntryLink & { subjectName: string; language: GuideLanguage; excerpt: string }
export type ShownText = Omit<GuideText, 'examples'> & { language: GuideLanguage }

export type GuidePageData = {
  head: HeadTag[]
  search: string
  searchError: string | null
  /** A search gives results and no groups. */
  groups: SubjectGroup[]
  isOneSubject: boolean
  results: SearchResult[]
  contacts: Contacts
}

export type EntryPageData = {
  head: HeadTag[]
  trail: Crumb[]
  entry: Pick<GuideEntry, 'id' | 'title' | 'subject' | 'callVet' | 'isPublished'>
  /** The first is in the page's language, or in English if the entry lacks that. */
  texts: ShownText[]
  sources: GuideSource[]
  products: ListedProduct[]
  related: EntryLink[]
  contacts: Contacts
}

const guideCrumb = (language: Language): Crumb => ({ name: textsIn(language).guide.title, path: PATHS.guide })

function subjectIn(language: Language, subject: string): string {
  return textsIn(language).server.guideSubjects[subject as GuideSubject] ?? subject
}

function linkIn(language: Language, entry: GuideEntry): EntryLink {
  const { slug } = entry
  return languagesOf(entry).includes(language)
    ? { slug, title: textIn(entry, language).title }
    : { slug, title: entry.title, isEnglish: true }
}

function excerptOf(answer: string): string {
  const text = answer.replace(/^- /gm, '').replace(/\s+/g, ' ')
  if (text.length <= MAX_EXCERPT_LENGTH) return text
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/[ ,.:;]+\S*$/, '')}…`
}

function readContacts(greeting: string): Contacts {
  const { whatsapp, phones } = readCompany()
  return {
    whatsAppUrl: whatsapp ? whatsAppUrl(whatsapp, greeting) : null,
    callUrl: phones[0] ? callUrl(phones[0]) : null,
  }
}

/** Groups the public entries by subject, and leaves out a subject that has none. */
export function listSubjectGroups(language: Language): SubjectGroup[] {
  const headings = listGuideHeadings()
  const linkOf = ({ slug, titles }: GuideHeading): EntryLink => {
    const title = titles[language]
    return title ? { slug, title } : { slug, title: titles.en, isEnglish: true }
  }
  return (Object.keys(GUIDE_SUBJECTS) as GuideSubject[])
    .map((subject) => {
      const entries = headings.filter((own) => own.subject === subject).map(linkOf)
      return { subject, name: subjectIn(language, subject), entries, total: entries.length }
    })
    .filter(({ total }) => total > 0)
}

/** A search in Hindi or Telugu script gets its results in that language, and any other in the page's. */
async function listResults(search: string, pageLanguage: Language): Promise<SearchResult[]> {
  const wanted = languageOfScript(search) ?? pageLanguage
  return (await searchGuide(search)).map((entry) => {
    const language = languagesOf(entry).includes(wanted) ? wanted : 'en'
    const { title, answer } = textIn(entry, language)
    return {
      slug: entry.slug,
      subjectName: subjectIn(pageLanguage, entry.subject),
      language,
      title,
      excerpt: excerptOf(answer),
    }
  })
}

export async function readGuidePage(
  { search, searchError, subject }: Pick<GuidePageData, 'search' | 'searchError'> & { subject?: string },
  language: Language,
): Promise<GuidePageData> {
  const { guide, server } = textsIn(language)
  const groups = search ? [] : listSubjectGroups(language)
  const opened = groups.find((group) => group.subject === subject)
  const head = pageHead({
    language,
    title: guide.title,
    description: server.head.guide,
    keywords: 'poultry farming guide, broiler, layer, country chicken, poultry diseases',
    schemaType: 'CollectionPage',
    path: PATHS.guide,
    trail: [guideCrumb(language)],
    isIndexed: !search && !opened,
  })
  return {
    head,
    search,
    searchError,
    groups: opened
      ? [opened]
      : groups.map((group) => ({ ...group, entries: group.entries.slice(0, MAX_LISTED[language]) })),
    isOneSubject: opened !== undefined,
    results: search && !searchError ? await listResults(search, language) : [],
    contacts: readContacts(server.greetings.question),
  }
}

function articleData(entry: GuideEntry, language: Language): Article {
  const { title, answer } = textIn(entry, language)
  return {
    '@type': 'Article',
    headline: title,
    description: excerptOf(answer),
    image: shareImageUrl(null),
    datePublished: entry.createdAt,
    dateModified: entry.updatedAt,
    author: organisationReference(),
    publisher: organisationReference(),
    articleSection: subjectIn(language, entry.subject),
    inLanguage: languagesOf(entry),
    citation: entry.sources.map(({ name, url }) => url || name),
    mainEntityOfPage: absoluteUrl(pathIn(language, guideEntryPath(entry.slug))),
  }
}

export async function readEntryPage(entry: GuideEntry, language: Language): Promise<EntryPageData> {
  const { id, subject, callVet, isPublished, sources } = entry
  const languages = languagesOf(entry)
  const shown = languages.includes(language) ? language : 'en'
  const { title, answer } = textIn(entry, shown)
  const question = fill(textsIn(language).server.greetings.questionAbout, { title })
  const path = guideEntryPath(entry.slug)
  const trail = [
    guideCrumb(language),
    { name: subjectIn(language, subject), path: guideSubjectPath(subject) },
    { name: title, path, language: shown },
  ]
  const head = pageHead({
    title,
    language,
    languages,
    description: excerptOf(answer),
    ogType: 'article',
    subject: articleData(entry, shown),
    path,
    trail,
  })
  if (entry.needs.length > 0) await indexProducts()
  return {
    head,
    trail,
    entry: { id, title, subject, callVet, isPublished },
    texts: [...new Set([shown, ...languages])].map((own) => {
      const text = textIn(entry, own)
      return { language: own, title: text.title, answer: text.answer, callVet: text.callVet }
    }),
    sources,
    products: rowsIn(language, productsForEntry(entry, MAX_PRODUCTS).map(summaryOf)),
    related: (await listRelatedEntries(entry, MAX_RELATED)).map((own) => linkIn(language, own)),
    contacts: readContacts(`${question} ${absoluteUrl(pathIn(language, path))}`),
  }
}
