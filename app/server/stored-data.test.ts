// What a release stored must open whole in every later version. Never alter the fixtures to make this pass.
// No background job runs here, so nothing is sent to the services and devices that a fixture names.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { afterEach, describe, expect, onTestFinished, vi } from 'vitest'
import { MAIL_SERVICE } from '~/features/alerts/mail/mail-service.server'
import { restoreBackup } from '~/features/backups/restore-backup.server'
import { listClaims } from '~/features/claims/claims.server'
import { BUCKET_SERVICE } from '~/features/off-site/bucket-service.server'
import { readSheet } from '~/features/off-site/recovery-sheet'
import { chooseCopy, openSource, restoreCopy } from '~/features/off-site/restore-copy.server'
import { PROVIDER_SERVICE } from '~/features/services/provider-service.server'
import { readService } from '~/features/services/services.server'
import { closeDatabase } from '~db/connection'
import { BucketServer } from '../../scripts/testing/bucket-server'
import { ask, read, signIn, visit } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'
import { file } from '../../scripts/testing/uploads'
import { openDataFolder, prepareToServe } from './start-up'

const FIXTURES = 'db/fixtures'
const SERVICES = { mail: MAIL_SERVICE, provider: PROVIDER_SERVICE, bucket: BUCKET_SERVICE }

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [
      relative(folder, join(parentPath, name)),
      readFileSync(join(parentPath, name)),
    ])

async function restoreOffSite(folder) {
  const bucket = await new BucketServer().start()
  onTestFinished(() => bucket.stop())
  for (const [key, content] of filesIn(join(folder, 'bucket'))) bucket.objects.set(key, content)
  const sheet = readSheet(readFileSync(join(folder, 'sheet.txt')))
  const source = await openSource({ ...sheet, endpoint: bucket.values.endpoint })
  await restoreCopy(source, chooseCopy(source))
}

/** Each stored form is named by its path in a fixture. A backup file leaves out the key to the saved passwords. */
const FORMS = {
  stored: { open: (path, dataDir) => cpSync(path, dataDir, { recursive: true }), keepsSecrets: true },
  'backup.tar.gz': { open: restoreBackup },
  'shrunk/backup.shrunk': { open: restoreBackup },
  'off-site': { open: restoreOffSite, keepsSecrets: true },
}

afterEach(() => vi.useRealTimers())

describe.each(readdirSync(FIXTURES))('%s', (format) => {
  const at = (path) => join(FIXTURES, format, path)
  // This holds the answers as that version gave them, and the cookies of its browsers.
  const expected = JSON.parse(readFileSync(at('expected.json'), 'utf8'))
  const asVisitor = { headers: { cookie: expected.visitorCookie } }

  async function putInPlace(form, { dataDir }) {
    vi.spyOn(console, 'log').mockImplementation(() => {})
    // Sessions, quote lists and the Trash expire, so the fixture is opened on the day that it was made.
    if (expected.madeAt) vi.useFakeTimers({ toFake: ['Date'], now: new Date(expected.madeAt) })
    closeDatabase()
    rmSync(dataDir, { recursive: true })
    await FORMS[form].open(at(form), dataDir)
  }

  test.for(Object.keys(FORMS).filter((form) => existsSync(at(form))))(
    '%s opens whole',
    async (form, { roost, request, newClient }) => {
      await putInPlace(form, roost)
      await openDataFolder()
      const admin = await newClient({ isSignedIn: true })
      for (const [path, answer] of Object.entries(expected.answers)) {
        const response = await (path.startsWith('/api/chat/')
          ? request.get(path, asVisitor)
          : admin.get(path))
        expect(await response.json(), path).toMatchObject(answer)
      }
      for (const [name, content] of filesIn(at('stored/uploads')))
        expect(await (await request.get(`/uploads/${name}`)).body(), name).toEqual(content)
      for (const [name, secret] of Object.entries(expected.secrets ?? {}))
        expect(readService(SERVICES[name])?.secret, name).toBe(FORMS[form].keepsSecrets && secret)
      expect(roost.sql('pragma foreign_key_check')).toEqual([])
    },
  )

  test('a started site keeps its password and addresses, and gains the supplied guide', async ({
    roost,
    request,
  }) => {
    await putInPlace('stored', roost)
    await prepareToServe()
    await signIn(request, expected.password)
    const { redirects = { '/product/first-name': '/product/phytase-5000' }, gone = [] } = expected
    for (const [from, to] of Object.entries(redirects))
      expect((await request.get(from, { maxRedirects: 0 })).headers().location, from).toBe(to)
    for (const path of gone) expect((await request.get(path)).status(), path).toBe(404)
    expect((await read(request, '/api/admin/guide')).length).toBeGreaterThan(100)
    for (const [path, answer] of Object.entries(expected.answers))
      if (path.includes('/guide/')) expect(await read(request, path)).toMatchObject(answer)
  })

  if (!expected.sessionCookie) return

  test('its browsers, recovery code, exports and teaching work as they did', async ({ roost, request }) => {
    await putInPlace('stored', roost)
    await openDataFolder()
    const cookie = `${expected.sessionCookie}; ${expected.visitorCookie}`
    const send = (path, options = {}) =>
      request.fetch(path, { ...options, headers: { cookie, ...options.headers }, failOnStatusCode: true })

    for (const [path, texts] of Object.entries(expected.pages)) {
      const page = await visit({ get: send }, path)
      for (const text of texts) expect(page, path).toContain(text)
    }
    for (const { path, answer, ...options } of expected.calls)
      expect(await (await send(path, options)).json(), path).toMatchObject(answer)
    expect(JSON.stringify(listClaims().filter(({ state }) => state === 'confirmed'))).toContain(
      expected.confirmedClaim,
    )

    const unchanged = expected.answers['/api/admin/products'].length
    for (const [name, content] of filesIn(at('exports'))) {
      const multipart = { file: file(name, content) }
      const summary = await (await send('/api/admin/products/import', { method: 'POST', multipart })).json()
      expect(summary, name).toMatchObject({ created: 0, updated: 0, unchanged, errors: [] })
    }

    await send('/admin/ai-provider', { method: 'POST', form: { intent: 'off' } })
    for (const [question, answer] of Object.entries(expected.taught))
      expect(JSON.stringify(await ask(request, question))).toContain(answer)

    const chosen = { newPassword: 'second-password', confirmPassword: 'second-password' }
    await request.post('/admin/recover', {
      form: { username: 'admin', code: expected.recoveryCode, ...chosen },
    })
    await signIn(request, chosen.newPassword)
  })
})
