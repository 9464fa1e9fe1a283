// SQLite goes on using a file that has been deleted or replaced, and what it stores there is gone at the next start.
import { openSync, readSync, statSync } from 'node:fs'
import { db, perConnection } from './connection'

const SQLITE_HEADER = Buffer.from('SQLite format 3\0')

function identifyFiles(): string {
  const { name } = db().$client
  return [name, `${name}-wal`]
    .map((path) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino)
    .join()
}

const openedFiles = perConnection(identifyFiles)

/** Call this once the database has been read, since SQLite makes its log only then. */
export function noteOpenedFiles(): void {
  openedFiles()
}

// This descriptor is never closed, because closing any descriptor of a file drops the process's locks on it.
const descriptor = perConnection(() => openSync(db().$client.name, 'r'))

/** Tells whether the open database is still the one in the data folder, and has not been emptied or overwritten. */
export function areFilesInPlace(): boolean {
  if (identifyFiles() !== openedFiles()) return false
  const header = Buffer.alloc(SQLITE_HEADER.length)
  readSync(descriptor(), header, 0, header.length, 0)
  return header.equals(SQLITE_HEADER)
}
