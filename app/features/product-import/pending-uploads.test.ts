import { expect, test, vi } from 'vitest'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { addUpload, confirmUpload, findUpload, MOST_PENDING } from './pending-uploads.server'
import { readCatalogue } from './storing/stored-catalogue.server'
import { workerIsIdle } from './worker/run-task.server'

// These run the real worker from source, as the development server does.
withTestDatabase()
vi.setConfig({ testTimeout: 120_000 })

const file = () => ({ name: 'list.csv', bytes: Buffer.from('Name\nLysine') })

test('a double click imports once, and the file is then let go', async () => {
  const upload = await addUpload(file())
  await workerIsIdle()
  const { fingerprint } = upload.report.preview
  await Promise.all([confirmUpload(upload, fingerprint), confirmUpload(upload, fingerprint)])
  await workerIsIdle()
  expect(upload).toMatchObject({ file: undefined, problem: undefined, report: { status: 'imported' } })
  expect(readCatalogue().products).toHaveLength(1)
})

test('only the latest few uploads are kept', async () => {
  const uploads = await Promise.all(Array.from({ length: MOST_PENDING + 1 }, () => addUpload(file())))
  await workerIsIdle()
  expect(uploads.filter(({ id }) => findUpload(id))).toEqual(uploads.slice(1))
})
