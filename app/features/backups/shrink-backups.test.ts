import { randomBytes } from 'node:crypto'
import {
  cpSync,
  createWriteStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { DAY_MS } from '~/lib/dates'
import { overrideSettings, settings } from '~/lib/settings.server'
import { withTestDatabase } from '../../../scripts/testing/test-database'
import { readManifest, verifyArchive } from './archive.server'
import { backupFolder, backupPath, listBackups, shrunkenPath, storedPath } from './backup-list.server'
import { makeBackup } from './backup-store.server'
import { downloadBackup } from './download-backup.server'
import { withLock } from './folder-lock.server'
import { restoreBackup } from './restore-backup.server'
import { sharedFolder } from './shared-uploads.server'
import { shrinkBackups } from './shrink-backups.server'

withTestDatabase()
afterEach(() => vi.useRealTimers())

const PHOTO = randomBytes(300_000)
// Two names have the same content, and one is too long for a plain tar header.
const UPLOADS = { 'a.webp': PHOTO, 'twin.webp': PHOTO, [`${'కోడి'.repeat(12)}.pdf`]: Buffer.from('sheet') }

const upload = (name: string) => join(settings().dataDir, 'uploads', name)
const shared = () => readdirSync(sharedFolder())
const stored = (id: string) => storedPath(backupPath(id))
const isShrunken = async (id: string) => Boolean((await readManifest(stored(id)))?.sharesUploads)

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] })
  mkdirSync(upload(''))
  for (const [name, content] of Object.entries(UPLOADS)) writeFileSync(upload(name), content)
})

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'roost-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

function backUp(kind: 'daily' | 'manual' = 'daily') {
  vi.setSystemTime(Date.now() + DAY_MS)
  return makeBackup(kind)
}

/** Restores on a new server, and gives the uploads. */
async function restoreElsewhere(archive: string) {
  const { dataDir } = settings()
  overrideSettings({ DATA_DIR: scratch() })
  try {
    await restoreBackup(archive)
    return Object.fromEntries(
      readdirSync(upload('')).map((name) => [name, readFileSync(upload(name), 'hex')]),
    )
  } finally {
    overrideSettings({ DATA_DIR: dataDir })
  }
}

const EXPECTED = Object.fromEntries(
  Object.entries(UPLOADS).map(([name, file]) => [name, file.toString('hex')]),
)

test('older backups share their uploads and restore whole, whatever has become of the originals', async () => {
  const [first, daily] = [await backUp(), await backUp()]
  const [older, newest] = [await backUp('manual'), await backUp('manual')]
  const ids = [first, daily, older, newest].map(({ id }) => id)
  expect(await Promise.all(ids.map(isShrunken))).toEqual([true, false, true, false])
  expect(shared()).toHaveLength(2)
  expect(statSync(stored(first.id)).size).toBeLessThan(PHOTO.length / 4)
  expect(listBackups()).toEqual([newest, older, daily, first])
  const changedAt = (name: string) => statSync(backupPath(name)).mtimeMs
  expect(readdirSync(backupFolder()).sort((a, b) => changedAt(a) - changedAt(b))).toEqual([
    '.shared',
    ...ids.map((id) => basename(stored(id))),
  ])

  writeFileSync(upload('a.webp'), 'overwritten')
  rmSync(upload('twin.webp'))
  expect(await restoreElsewhere(backupPath(first.id))).toEqual(EXPECTED)

  const moved = scratch()
  for (const { id } of [first, newest]) cpSync(stored(id), join(moved, basename(stored(id))))
  expect(await restoreElsewhere(join(moved, newest.id))).toEqual(EXPECTED)
  await expect(restoreElsewhere(join(moved, first.id))).rejects.toThrow(
    `This older backup keeps its uploads in the folder ${moved}/.shared`,
  )
  cpSync(backupFolder(), moved, { recursive: true })
  expect(await restoreElsewhere(join(moved, first.id))).toEqual(EXPECTED)
})

test('a deleted upload stays while any backup lists it, even a renamed one, and no longer', async () => {
  const first = await backUp()
  rmSync(upload('a.webp'))
  rmSync(upload('twin.webp'))
  await backUp()
  renameSync(stored(first.id), backupPath('keep-this'))
  await backUp()
  expect(shared()).toHaveLength(2)
  rmSync(backupPath('keep-this'))
  await backUp()
  expect(shared()).toHaveLength(1)
})

test('a download is the archive as it was made, even if the backup is rotated away meanwhile', async () => {
  const { id } = await backUp()
  const original = readFileSync(backupPath(id))
  const begunWhole = await downloadBackup(id)
  await backUp()
  const begunShrunken = await downloadBackup(id)
  rmSync(stored(id))
  await shrinkBackups()

  for (const { content } of [begunWhole, begunShrunken]) {
    const file = join(scratch(), id)
    await pipeline(content, createWriteStream(file))
    expect(readFileSync(file).equals(original)).toBe(true)
  }
  await vi.waitFor(() => expect(shared()).toEqual([]))
  await expect(downloadBackup(id)).rejects.toThrow('Backup not found')
})

test('a damaged shared file is refused, and is mended from the next backup that is shrunk', async () => {
  const { id } = await backUp()
  await backUp()
  for (const name of shared()) writeFileSync(join(sharedFolder(), name), 'rotten')
  await expect(restoreElsewhere(backupPath(id))).rejects.toThrow('is missing or damaged')
  await backUp()
  expect(await restoreElsewhere(backupPath(id))).toEqual(EXPECTED)
})

test("an earlier version's backup stays as it is, and a damaged one stops nothing", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const released = backupPath('roost-2026-01-01T000000Z-upgrade.tar.gz')
  cpSync('db/fixtures/format-1/backup.tar.gz', released)
  const [cut, sound] = [await backUp(), await backUp('manual')]
  writeFileSync(backupPath(cut.id), readFileSync(backupPath(cut.id)).subarray(0, 100_000))
  await backUp()

  expect(String(logged.mock.lastCall)).toContain(cut.id)
  expect(await isShrunken(sound.id)).toBe(true)
  expect(readFileSync(released).equals(readFileSync('db/fixtures/format-1/backup.tar.gz'))).toBe(true)
  await verifyArchive(stored(sound.id))
})

test('a script that copies *.tar.gz every day ends with whole archives, and rotation removes shrunken ones', async () => {
  const copies = scratch()
  const ids = []
  for (let day = 0; day < 8; day++) {
    ids.push((await backUp()).id)
    for (const name of readdirSync(backupFolder()).filter((name) => name.endsWith('.tar.gz')))
      cpSync(backupPath(name), join(copies, name))
  }
  for (const id of ids) expect((await verifyArchive(join(copies, id))).sharesUploads).toBeUndefined()
  expect(readdirSync(backupFolder())).toHaveLength(7 + 1)

  // A crash between two steps leaves both files of a backup.
  cpSync(join(copies, ids[1]), backupPath(ids[1]))
  expect(listBackups()).toHaveLength(7)
  await shrinkBackups()
  expect(stored(ids[1])).toBe(shrunkenPath(backupPath(ids[1])))
})

test('a backup that was shrunk while the clock was ahead is renamed, and still restores', async () => {
  const now = Date.now()
  vi.setSystemTime(now + 365 * DAY_MS)
  await backUp()
  await backUp()
  vi.setSystemTime(now)
  await backUp()
  const backups = listBackups()
  expect(backups.filter(({ createdAt }) => Date.parse(createdAt) <= Date.now())).toHaveLength(3)
  expect(await restoreElsewhere(backupPath(backups[2].id))).toEqual(EXPECTED)
})

test('two processes never shrink at once', async () => {
  await withLock('lock-backups', '', () => expect(shrinkBackups()).rejects.toThrow('being shrunk already'))
  await shrinkBackups()
})
