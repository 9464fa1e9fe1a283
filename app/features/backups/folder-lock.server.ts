// This lock stops a restore from running alongside any other use of the data folder. It is SQLite's lock on
// an empty file, because the system releases that when a process dies, and it works between containers. A pid
// file does neither.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { makeDataFolder } from '~/lib/data-folder.server'
import { ConflictError, ExpectedError } from '~/lib/errors'
import { settings } from '~/lib/settings.server'

/**
 * This file exists while a restore is moving files, so that an interrupted restore is not mistaken for a new
 * site.
 */
export const UNFINISHED_RESTORE = 'restore-unfinished'

const EXCLUSIVE = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'

let held: Sqlite.Database | undefined

function take(file: Sqlite.Database, statements: string, refusal: string): void {
  try {
    file.exec(statements)
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY'
      ? new ConflictError(refusal)
      : error
  }
}

function lock(statements: string, refusal: string): void {
  const { dataDir } = settings()
  makeDataFolder(dataDir)
  held?.close()
  held = new Sqlite(join(dataDir, 'lock'), { timeout: 200 })
  take(held, statements, refusal)
}

/** Takes a shared lock, which keeps a restore out until this process ends. */
export function shareDataFolder(): void {
  lock(
    'BEGIN; SELECT count(*) FROM sqlite_schema',
    'A restore is running on this data folder. Try again when it has finished.',
  )
  if (existsSync(join(settings().dataDir, UNFINISHED_RESTORE))) {
    throw new ExpectedError('A restore was cut short. Run roost restore again before anything else.')
  }
}

/** Takes an exclusive lock, which keeps every other Roost process out until this one ends. */
export function takeDataFolder(): void {
  lock(EXCLUSIVE, 'Roost is running on this data folder. Stop it, then restore.')
}

/** An earlier version that is still serving would fail on the upgraded database, and lose enquiries. */
export function refuseUpgradeWhileInUse(): void {
  lock(EXCLUSIVE, 'The database needs upgrading, but Roost is running on this data folder. Stop it first.')
  shareDataFolder()
}

/** Runs work that only one process may do at a time, under a lock file of this name in the data folder. */
export async function withLock<Result>(
  name: string,
  refusal: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const file = new Sqlite(join(settings().dataDir, name), { timeout: 0 })
  try {
    take(file, EXCLUSIVE, refusal)
    return await work()
  } finally {
    file.close()
  }
}
