import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, Roost } from '../support/roost'
import { expect, test as base } from '../support/test'

/** Not started, with settings that the test may change. */
const test = base.extend<{ fresh: Roost }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  async fresh({}, use) {
    const fresh = new Roost()
    fresh.port = await freePort()
    await use(fresh)
    await fresh.remove()
  },
})

function failure(text: string) {
  return { status: 1, stderr: expect.stringMatching(new RegExp(`^roost: .*${text}.*\n$`)) }
}

test('--help explains, and creates nothing', async ({ fresh }) => {
  for (const args of [['--help'], ['serve', '--help']]) {
    expect(await fresh.run(args)).toEqual({
      status: 0,
      stdout: expect.stringContaining('roost serve'),
      stderr: '',
    })
  }
  expect(existsSync(fresh.dataDir)).toBe(false)
})

test('a wrong command line fails with one line', async ({ fresh }) => {
  expect(await fresh.run([])).toMatchObject(failure('No command given'))
  expect(await fresh.run(['sevre'])).toMatchObject(failure('Unknown command "sevre"'))
  expect(await fresh.run(['serve', '--fast'])).toMatchObject(failure('Unknown option "fast"'))
  expect(await fresh.run(['serve', 'now'])).toMatchObject(failure('Usage: roost serve'))
})

test('bad settings are all named, before anything is created', async ({ fresh }) => {
  Object.assign(fresh.settings, { PORT: 'eighty', SITE_URL: 'example.com' })
  expect(await fresh.run(['serve'])).toMatchObject(failure('PORT must be.*SITE_URL must be'))
  expect(existsSync(fresh.dataDir)).toBe(false)
})

test('a port in use fails with one line', async ({ fresh, roost }) => {
  fresh.port = roost.port
  expect(await fresh.run(['serve'])).toMatchObject(failure(`Port ${roost.port} is in use`))
})

test('a data folder that cannot be used fails with one line', async ({ fresh }) => {
  writeFileSync(fresh.dataDir, 'A file in its place')
  expect(await fresh.run(['serve'])).toMatchObject(failure('Cannot open the data folder'))
})

test('.env fills in what the environment leaves unset or empty', async ({ fresh, request }) => {
  const lines = ['DATA_DIR="my data"', 'SAMPLE_CONTENT=0', 'RATE_LIMIT_FACTOR=', 'PORT=1', 'SITE_URL=']
  writeFileSync(join(fresh.folder, '.env'), lines.join('\r\n'))
  Object.assign(fresh.settings, { SITE_URL: '', SAMPLE_CONTENT: '' })
  await fresh.start()
  expect(fresh.output).toContain(`Roost is serving http://localhost:${fresh.port}\n`)
  expect(existsSync(join(fresh.folder, 'my data/roost.db'))).toBe(true)
  expect(await (await request.get(`${fresh.url}/api/products`)).json()).toEqual([])
})
