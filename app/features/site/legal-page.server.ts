import { readCompany } from '~/features/company/company.server'
import { type PageHead, pageHead } from '~/features/seo/head.server'
import type { HeadTag } from '~/features/seo/page-meta'

export function readLegalPage(
  text: 'privacyPolicy' | 'termsOfService',
  page: PageHead,
): { head: HeadTag[]; title: string; html: string; updatedOn: string } {
  const company = readCompany()
  return { head: pageHead(page), title: page.title, html: company[text], updatedOn: company.legalUpdatedOn }
}
