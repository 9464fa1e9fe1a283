import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { foldCase, foldWording } from '~/lib/fold-case'
import { phoneKeys } from '~/lib/phone-key.server'

export type Database = BetterSQLite3Database & { $client: Sqlite.Database }

// better-sqlite3 blocks the event loop while it waits for a lock, so it waits briefly and `write` retries.
const MAX_BLOCKING_WAIT_MS = 5
const RETRY_EVERY_MS = 40
export const MAX_LOCK_WAIT_MS = 5_000
// This is SQLite's default.
const CHECKPOINT_AT_PAGES = 1000
// The page cache is 4 MB rather than the default 16, because the operating system caches the file too.
const CACHE_SIZE = 'cache_size = -4000'

let current: Database | undefined
let writingThreads = 0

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
  client.pragma(CACHE_SIZE)
  client.pragma(`busy_timeout = ${MAX_BLOCKING_WAIT_MS}`)
  // SQLite's lower() handles only ASCII, so searches use this function instead.
  client.function('fold_case', { deterministic: true }, (value) =>
    typeof value === 'string' ? foldCase(value) : '',
  )
  // Migration 0009 groups the questions that were already stored with this function.
  client.function('fold_wording', { deterministic: true }, (value) => foldWording(String(value)))
  // Migration 0011, and the search for a chat user's second number, read phone fields with this function.
  client.function('phone_keys', { deterministic: true }, (value) => JSON.stringify(phoneKeys(String(value))))
  current = drizzle({ client, casing: 'snake_case' })
}

export function closeDatabase(): void {
  current?.$client.close()
  current = undefined
}

/** Makes a value on first use, and anew for each connection. */
export function perConnection<Value>(make: () => Value): () => Value {
  const values = new WeakMap<Database, Value>()
  return () => {
    const value = values.get(db()) ?? make()
    values.set(db(), value)
    return value
  }
}

/** Keeps a statement, since building and parsing it costs more than running it. */
export const prepared = perConnection

export function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
}

async function whenUnlocked<Result>(attempt: () => Result, { outwaitsThreads = true } = {}): Promise<Result> {
  let deadline = performance.now() + MAX_LOCK_WAIT_MS
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (outwaitsThreads && writingThreads > 0) deadline = performance.now() + MAX_LOCK_WAIT_MS
      if (!isLocked(error) || performance.now() > deadline) throw error
      await sleep(RETRY_EVERY_MS)
    }
  }
}

/** Runs `work` in one immediate transaction, waiting for another process's lock without blocking. */
export function write<Result>(work: () => Result): Promise<Result> {
  return whenUnlocked(() => db().$client.transaction(work).immediate())
}

/**
 * Works like `write`, but does not wait for the disk. The write survives a crash of the process, and survives a
 * power cut once any later `write` has finished.
 */
export function writeUnsynced<Result>(work: () => Result): Promise<Result> {
  return whenUnlocked(() => {
    const client = db().$client
    client.exec('pragma synchronous = NORMAL')
    try {
      return client.transaction(work).immediate()
    } finally {
      client.exec('pragma synchronous = FULL')
    }
  })
}

const totalChanges = prepared(() => db().$client.prepare<[], number>('select total_changes()').pluck())
const rehearsed = perConnection(() => ({ changes: 0 }))

/** Counts the rows that this connection has changed, other than in a rehearsal. */
export function countOwnChanges(): number {
  return (totalChanges().get() ?? 0) - rehearsed().changes
}

/**
 * Runs `work` in a transaction that is then rolled back, without waiting for a lock. With no page cache, SQLite
 * reads from the files and writes to the log as it goes, so a damaged file or a full disk shows.
 */
export function rehearse(work: () => void): void {
  const client = db().$client
  client.exec('begin immediate')
  const before = countOwnChanges()
  try {
    client.pragma('cache_size = 1')
    work()
  } finally {
    if (client.inTransaction) client.exec('rollback')
    rehearsed().changes += countOwnChanges() - before
    client.pragma(CACHE_SIZE)
  }
}

/** `secure_delete` alone misses the copies that a row leaves behind when SQLite moves it to another page. */
export async function rewriteDatabase(): Promise<void> {
  await whenUnlocked(() => db().$client.exec('vacuum'))
}

/** Throws if a reader still needs the write-ahead log, in which case old pages stay in both files. */
export async function emptyLog(): Promise<void> {
  const checkpoint = (): void => {
    const isBusy = db().$client.pragma('wal_checkpoint(TRUNCATE)', { simple: true })
    if (isBusy) throw new Sqlite.SqliteError('The database is being read by another program', 'SQLITE_BUSY')
  }
  // Unlike one of Roost's own threads, a reader may never let go.
  await whenUnlocked(checkpoint, { outwaitsThreads: false })
}

/**
 * While one of Roost's worker threads or commands may hold the lock, `write` waits without a deadline. That
 * lock is sure to be released, however slow the machine.
 */
export async function whileThreadWrites<Result>(thread: Promise<Result>): Promise<Result> {
  // Whoever commits may be made to copy the whole log into the database, which is left to the thread that filled it.
  if (writingThreads++ === 0) current?.$client.pragma('wal_autocheckpoint = 0')
  try {
    return await thread
  } finally {
    if (--writingThreads === 0) current?.$client.pragma(`wal_autocheckpoint = ${CHECKPOINT_AT_PAGES}`)
  }
}

export function isThreadWriting(): boolean {
  return writingThreads > 0
}
