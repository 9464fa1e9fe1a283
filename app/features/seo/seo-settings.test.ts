import { expect, test } from 'vitest'
import { readCompany, readStoredCompany } from '~/features/company/company.server'
import { companyRevision, saveCompany } from '~/features/company/save-company.server'
import { StaleEditError } from '~/lib/errors'
import { db } from '~db/connection'
import { preferences } from '~db/schema/preferences'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { seoChangesSchema } from './seo-schema'
import { readSeoSettings, saveSeoSettings } from './seo-settings.server'

withTestDatabase()

test("a company's fact saved with the SEO settings is stored once, in the profile", async () => {
  const { phones } = readStoredCompany()
  await saveSeoSettings({
    structuredData: { streetAddress: '1 Market Road', telephone: '9123456789', email: 'desk@example.org' },
    socialProfiles: { whatsapp: '9876543210' },
  })
  expect(readCompany()).toMatchObject({
    streetAddress: '1 Market Road',
    phones: ['9123456789', ...phones.slice(1)],
    whatsapp: '9876543210',
  })
  const stored = JSON.stringify(db().select().from(preferences).all())
  for (const fact of ['1 Market Road', '9123456789', 'desk@example.org', '9876543210']) {
    expect(stored.split(fact), fact).toHaveLength(2)
  }
})

test("the site's title follows the company's name until it is given its own", async () => {
  await saveSeoSettings(seoChangesSchema.parse(readSeoSettings()))
  await saveCompany({ name: 'Deccan Traders' })
  expect(readSeoSettings()).toMatchObject({
    siteTitle: 'Deccan Traders',
    structuredData: { localBusinessName: 'Deccan Traders' },
  })
  await saveSeoSettings({ siteTitle: 'Deccan Vet' })
  await saveCompany({ name: 'Deccan Limited' })
  expect(readSeoSettings().siteTitle).toBe('Deccan Vet')
})

test("neither screen overwrites the other's change of a shared fact unasked", async () => {
  const [seoRevision, profileRevision] = [readSeoSettings().revision, companyRevision()]
  await saveSeoSettings({ structuredData: { addressLocality: 'Pune' }, expectedRevision: seoRevision })
  await expect(saveCompany({ addressLocality: 'Nashik', expectedRevision: profileRevision })).rejects.toThrow(
    StaleEditError,
  )

  const expectedRevision = readSeoSettings().revision
  await saveCompany({ addressLocality: 'Nashik' })
  await expect(
    saveSeoSettings({ structuredData: { addressLocality: 'Pune' }, expectedRevision }),
  ).rejects.toThrow(StaleEditError)
})

test("one page's change leaves its other fields and the other pages", async () => {
  const { pages } = readSeoSettings()
  await saveSeoSettings({ pages: { blog: { title: 'News' } } })
  expect(readSeoSettings().pages).toEqual({ ...pages, blog: { ...pages?.blog, title: 'News' } })
})
