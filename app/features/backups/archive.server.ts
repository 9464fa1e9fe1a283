// A backup is a .tar.gz: manifest.json first, then the files that it lists with their SHA-256.
import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import type { ReadEntry } from 'tar'
import { z } from 'zod/v4'
import { COOKIE_SECRET_FILE, DATABASE_FILE, UPLOADS_FOLDER } from '~/lib/data-folder.server'
import { ExpectedError } from '~/lib/errors'
import { latestVersion, storedVersion } from '~db/migrate'
import { flushToDisk } from './staging.server'

export const ARCHIVE_FORMAT = 1
const MANIFEST_FILE = 'manifest.json'

const MAX_MANIFEST_LENGTH = 32 * 1024 * 1024
// tar reads 16 MB at a time by default, which would hold up the server during a download.
export const MAX_READ_BYTES = 64 * 1024

const manifestSchema = z.object({
  format: z.int(),
  databaseVersion: z.int(),
  createdAt: z.iso.datetime(),
  files: z.record(z.string(), z.string()),
  /** This is set once a backup has been shrunk: its uploads are listed, but are in the shared folder. */
  sharesUploads: z.boolean().optional(),
})

export type Manifest = z.output<typeof manifestSchema>

export async function sha256Of(content: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of content) hash.update(chunk)
  return hash.digest('hex')
}

/** Checks a database file for damage and returns its schema version. */
export function checkDatabase(file: string): number {
  const database = new Sqlite(file, { fileMustExist: true })
  try {
    const verdict = database.pragma('integrity_check', { simple: true })
    if (verdict !== 'ok') throw new Error(`the database fails its integrity check: ${String(verdict)}`)
    return storedVersion(database)
  } finally {
    database.close()
  }
}

export function refuseIfNewer({ format = ARCHIVE_FORMAT, databaseVersion = 0 }: Partial<Manifest>): void {
  if (format > ARCHIVE_FORMAT || databaseVersion > latestVersion()) {
    throw new ExpectedError('This backup was made by a newer version of Roost. Upgrade Roost to restore it.')
  }
}

export function isUpload(path: string): boolean {
  return path.startsWith(`${UPLOADS_FOLDER}/`) && !path.split('/').includes('..')
}

function isBackupPath(path: string): boolean {
  return isUpload(path) || path === DATABASE_FILE || path === COOKIE_SECRET_FILE
}

function pathsHeld({ files, sharesUploads }: Manifest): string[] {
  return Object.keys(files).filter((path) => !(sharesUploads && isUpload(path)))
}

/** Reads only the start of the file. Gives undefined if the file is gone or is no backup. */
export async function readManifest(archive: string): Promise<Manifest | undefined> {
  const { Parser } = await import('tar')
  const file = createReadStream(archive)
  try {
    const text = await new Promise<Buffer | undefined>((resolve, reject) => {
      const parser = new Parser({ strict: true })
      parser.once('entry', (entry: ReadEntry) => {
        if (entry.path !== MANIFEST_FILE || entry.size >= MAX_MANIFEST_LENGTH) resolve(undefined)
        else buffer(entry).then(resolve, reject)
      })
      pipeline(file, parser).then(() => setImmediate(resolve, undefined), reject)
    })
    return manifestSchema.parse(JSON.parse(String(text)))
  } catch (error) {
    // A disk that cannot be read says nothing of what the file is.
    const { syscall, code } = error as NodeJS.ErrnoException
    if (syscall && code !== 'ENOENT') throw error
    return undefined
  } finally {
    file.destroy()
  }
}

async function readEntries(archive: string): Promise<{ manifestText?: string; hashes: Map<string, string> }> {
  const { Parser } = await import('tar')
  const hashes = new Map<string, string>()
  const reading: Promise<unknown>[] = []
  let manifestText: string | undefined

  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      // Anything but a plain file gets no hash, and so matches nothing in the manifest.
      const read = async (): Promise<void> => {
        if (entry.path === MANIFEST_FILE && entry.size < MAX_MANIFEST_LENGTH)
          manifestText = String(await buffer(entry))
        else hashes.set(entry.path, `${entry.type === 'File' ? '' : entry.type}${await sha256Of(entry)}`)
      }
      reading.push(read().catch(() => hashes.set(entry.path, 'unreadable')))
    },
  })
  await pipeline(createReadStream(archive), parser)
  await Promise.all(reading)
  return { manifestText, hashes }
}

/** Reads the whole archive, and throws unless it holds exactly what its manifest says. */
export async function verifyArchive(archive: string): Promise<Manifest> {
  const { manifestText, hashes } = await readEntries(archive)
  if (manifestText === undefined) throw new Error('it has no manifest')
  const written: unknown = JSON.parse(manifestText)
  // The format is checked first, because a later format's manifest may differ in any way.
  refuseIfNewer(manifestSchema.pick({ format: true }).parse(written))
  const manifest = manifestSchema.parse(written)
  refuseIfNewer(manifest)

  const listed = new Map(Object.entries(manifest.files))
  for (const path of new Set([DATABASE_FILE, ...pathsHeld(manifest), ...hashes.keys()])) {
    if (!isBackupPath(path)) throw new Error(`it holds an unknown file, ${path}`)
    if (!hashes.has(path)) throw new Error(`${path} is missing`)
    if (hashes.get(path) !== listed.get(path)) throw new Error(`${path} does not match its checksum`)
  }
  return manifest
}

/** tar would store the second name of a file as a link, and an archive holds only plain files. */
class NoLinks extends Map<`${number}:${number}`, string> {
  override set(): this {
    return this
  }
}

/** Packs the files of `folder` that the manifest lists. The same files always give the same archive. */
export async function packArchive(folder: string, manifest: Manifest): Promise<Readable> {
  await writeFile(join(folder, MANIFEST_FILE), JSON.stringify(manifest, null, 2))
  const { create } = await import('tar')
  const options = { cwd: folder, portable: true, noMtime: true, strict: true, maxReadSize: MAX_READ_BYTES }
  const packed = create({ ...options, jobs: 1, linkCache: new NoLinks() }, [
    MANIFEST_FILE,
    ...pathsHeld(manifest),
  ])
  const compressed = createGzip()
  packed.on('error', (error) => compressed.destroy(error as Error)).pipe(compressed)
  // tar closes a file only at its end, so it must go on reading when the archive is abandoned.
  return compressed.once('close', () => {
    packed.unpipe(compressed)
    packed.resume()
  })
}

/** Returns once the archive is on the disk, and has been read back and verified. */
export async function writeArchive(folder: string, manifest: Manifest, archive: string): Promise<void> {
  await pipeline(await packArchive(folder, manifest), createWriteStream(archive, { mode: 0o600 }))
  await flushToDisk(archive)
  await verifyArchive(archive)
}
