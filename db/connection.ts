import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { foldCase } from '~/lib/fold-case'

export type Database = BetterSQLite3Database & { $client: Sqlite.Database }

// better-sqlite3 waits for a lock on the event loop, so the long wait is ours, between tries.
const BLOCKING_WAIT_MS = 5
const RETRY_EVERY_MS = 40
const GIVE_UP_AFTER_MS = 5_000

let current: Database | undefined

export function db(): Database {
  if (!current) throw new Error('The database is not open')
  return current
}

export function openDatabase(file: string): void {
  closeDatabase()
  const client = new Sqlite(file)
  client.pragma('journal_mode = WAL')
  client.pragma('synchronous = FULL')
  client.pragma('foreign_keys = ON')
  // Erased personal data must not stay readable in the file's free space.
  client.pragma('secure_delete = ON')
  client.pragma(`busy_timeout = ${BLOCKING_WAIT_MS}`)
  // SQLite's own lower() knows ASCII only.
  client.function('fold_case', { deterministic: true }, (value) =>
    typeof value === 'string' ? foldCase(value) : '',
  )
  current = drizzle({ client, casing: 'snake_case' })
}

export function closeDatabase(): void {
  current?.$client.close()
  current = undefined
}

function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
}

/** Runs `work` in one immediate transaction, waiting for another process's lock without blocking. */
export async function write<Result>(work: () => Result): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_AFTER_MS
  for (;;) {
    try {
      return db().$client.transaction(work).immediate()
    } catch (error) {
      if (!isLocked(error) || Date.now() > deadline) throw error
      await sleep(RETRY_EVERY_MS)
    }
  }
}
