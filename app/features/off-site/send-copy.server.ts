import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip, gzipSync } from 'node:zlib'
import type { Encrypter } from 'age-encryption'
import { checkDatabase } from '~/features/backups/archive.server'
import { ExpectedError } from '~/lib/errors'
import { settings } from '~/lib/settings.server'
import { streamOf } from './age.server'
import type { Bucket } from './bucket.server'
import { forEachFile } from './for-each-file'
import {
  COPY_FORMAT,
  copiesFolder,
  databasePart,
  FILE_LIST,
  fileKey,
  MANIFEST,
  type Manifest,
} from './layout'
import type { Snapshot, SnapshotFile } from './snapshot.server'

const MAX_PART_BYTES = 4 * 1024 * 1024

export type Destination = { bucket: Bucket; keyId: string; encrypter: Encrypter }

/** A file was added or deleted at just the wrong moment, so the copy must start again. */
export class FilesChanged extends ExpectedError {
  constructor() {
    super('Uploads kept changing while the copy was being made.')
  }
}

/** The file is streamed into one buffer, because encrypting it whole takes several times its size. */
async function encryptFile(encrypter: Encrypter, { path, sha256, size }: SnapshotFile): Promise<Buffer> {
  const hash = createHash('sha256')
  async function* content(): AsyncIterable<Buffer> {
    try {
      for await (const chunk of createReadStream(join(settings().dataDir, path)) as AsyncIterable<Buffer>) {
        hash.update(chunk)
        yield chunk
      }
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? new FilesChanged() : error
    }
  }
  const encrypted = await encrypter.encrypt(streamOf(content()))
  const body = Buffer.alloc(encrypted.size(size))
  let length = 0
  for await (const chunk of encrypted as unknown as AsyncIterable<Uint8Array>) {
    if (length + chunk.length > body.length) throw new FilesChanged()
    body.set(chunk, length)
    length += chunk.length
  }
  if (hash.digest('hex') !== sha256) throw new FilesChanged()
  return body
}

/** Files with the same content are sent once. */
export async function sendFiles(
  { bucket, keyId, encrypter }: Destination,
  files: SnapshotFile[],
): Promise<void> {
  const distinct = new Map(files.map((file) => [file.sha256, file]))
  await forEachFile([...distinct.values()], async (file) => {
    await bucket.put(fileKey(keyId, file.sha256), await encryptFile(encrypter, file))
  })
}

/** Sends one encrypted stream, cut into parts, and gives their number. */
async function sendDatabase(
  { bucket, encrypter }: Destination,
  folder: string,
  path: string,
): Promise<number> {
  let parts = 0
  await pipeline(
    createReadStream(path),
    createGzip({ level: 3, chunkSize: 64 * 1024 }),
    async (compressed) => {
      let [held, size] = [[] as Uint8Array[], 0]
      const sendHeld = async (): Promise<void> => {
        await bucket.put(folder + databasePart(parts++), Buffer.concat(held))
        ;[held, size] = [[], 0]
      }
      const encrypted = await encrypter.encrypt(streamOf(compressed as AsyncIterable<Uint8Array>))
      for await (const chunk of encrypted as unknown as AsyncIterable<Uint8Array>) {
        if (size >= MAX_PART_BYTES) await sendHeld()
        held.push(chunk)
        size += chunk.length
      }
      await sendHeld()
    },
  )
  return parts
}

function checkedVersion(path: string): number {
  try {
    return checkDatabase(path)
  } catch {
    throw new ExpectedError('The database is damaged, so it was not copied. Restore the last good copy.')
  }
}

/** Sends a snapshot and those of its files that the bucket lacks. Gives the number of objects in its folder. */
export async function sendCopy(
  destination: Destination,
  id: string,
  { database, counts, files }: Snapshot,
  unsent: SnapshotFile[],
): Promise<number> {
  const { bucket, keyId, encrypter } = destination
  const folder = `${copiesFolder(keyId)}${id}/`
  const databaseVersion = checkedVersion(database.path)
  await bucket.put(folder + FILE_LIST, Buffer.from(`${files.map(({ sha256 }) => sha256).join('\n')}\n`))
  await sendFiles(destination, unsent)
  const parts = await sendDatabase(destination, folder, database.path)
  const manifest: Manifest = {
    format: COPY_FORMAT,
    databaseVersion,
    counts,
    database: { sha256: database.sha256, size: database.size, parts },
    files: Object.fromEntries(files.map(({ path, sha256, size }) => [path, { sha256, size }])),
  }
  await bucket.put(folder + MANIFEST, await encrypter.encrypt(gzipSync(JSON.stringify(manifest))))
  return parts + 2
}
