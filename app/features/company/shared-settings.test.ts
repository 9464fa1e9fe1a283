import { expect, test } from 'vitest'
import { StaleEditError } from '~/lib/errors'
import { write } from '~db/connection'
import { savePreference } from '~db/preferences'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { saveSharedSettings, settingsRevision } from './shared-settings.server'

withTestDatabase()

const save = (...given: Parameters<typeof saveSharedSettings>) => write(() => saveSharedSettings(...given))

test('a later save is a conflict only for the fields that it wrote', async () => {
  const opened = settingsRevision()
  await save({ company: { tagline: 'First' }, seo: { siteTitle: 'First' } }, opened)
  await save({ company: { mission: 'Second', tagline: undefined } }, opened)
  await save({ social: { facebook: '' } }, opened)
  for (const changes of [
    { company: { tagline: '' } },
    { company: { mission: '' } },
    { seo: { siteTitle: '' } },
  ]) {
    await expect(save(changes, opened)).rejects.toThrow(StaleEditError)
  }
})

test('a save made past the log is a conflict for every field', async () => {
  const opened = settingsRevision()
  await write(() => savePreference('company', { faq: [] }))
  await expect(save({ company: { tagline: 'Late' } }, opened)).rejects.toThrow(StaleEditError)
})
