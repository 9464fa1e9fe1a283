import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { DAY_MS } from '~/lib/dates'
import { overrideSettings, settings } from '~/lib/settings.server'
import { openDataFolder } from '~/server/start-up'
import { latestVersion, storedVersion } from '~db/migrate'
import { openReleasedDatabase, withTestDatabase } from '../../../scripts/testing/test-database'
import { verifyArchive } from './archive.server'
import { listBackups, locateBackup, makeBackup, makeDailyBackupIfDue } from './backup-store.server'

withTestDatabase()
afterEach(() => vi.useRealTimers())

test('one daily backup is made for each day in India, and rotation keeps seven and spares the others', async () => {
  const start = Date.parse('2027-01-01T19:00:00Z')
  vi.useFakeTimers({ toFake: ['Date'], now: start })
  await makeBackup('manual')
  for (let day = 0; day < 9; day++) {
    // The two times are on either side of midnight in UTC, but within one day in India.
    for (const hours of [0, 20]) {
      vi.setSystemTime(start + day * DAY_MS + hours * 3_600_000)
      await makeDailyBackupIfDue()
    }
  }
  expect(listBackups().map(({ kind, createdAt }) => `${kind} ${createdAt.slice(8, 13)}`)).toEqual([
    ...['09', '08', '07', '06', '05', '04', '03'].map((day) => `daily ${day}T19`),
    'manual 01T19',
  ])
})

test('only a listed backup can be located', () => {
  expect(() => locateBackup('../roost.db')).toThrow('Backup not found')
})

test('a database of each earlier version is backed up as it was, then migrated', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const migrations = readMigrationFiles({ migrationsFolder: 'db/migrations' })
  for (let version = 1; version < latestVersion(); version++) {
    const dataDir = mkdtempSync(join(tmpdir(), 'roost-test-'))
    onTestFinished(() => rmSync(dataDir, { recursive: true }))
    const old = new Sqlite(join(dataDir, 'roost.db'))
    // Later migrations call these on stored rows, and there are none here.
    for (const name of ['fold_case', 'fold_wording', 'phone_keys']) old.function(name, (value) => value)
    old
      .exec(
        `${migrations
          .slice(0, version)
          .flatMap(({ sql }) => sql)
          .join(';')}; PRAGMA user_version = ${version}`,
      )
      .close()

    overrideSettings({ DATA_DIR: dataDir })
    await openDataFolder()
    await openDataFolder()

    expect(storedVersion()).toBe(latestVersion())
    const backups = listBackups()
    expect(backups.map(({ kind }) => kind)).toEqual(['upgrade'])
    expect((await verifyArchive(locateBackup(backups[0].id).path)).databaseVersion).toBe(version)
  }
})

test('a database is not upgraded under an earlier version that is still running', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  openReleasedDatabase()
  const earlier = new Sqlite(join(settings().dataDir, 'lock')).exec(
    'BEGIN; SELECT count(*) FROM sqlite_schema',
  )
  await expect(openDataFolder()).rejects.toThrow('Stop it first')
  expect([storedVersion(), listBackups()]).toEqual([6, []])
  earlier.close()
  await openDataFolder()
  expect(storedVersion()).toBe(latestVersion())
})
