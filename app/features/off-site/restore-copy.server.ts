import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGunzip, gunzipSync } from 'node:zlib'
import type { Decrypter } from 'age-encryption'
import { checkDatabase, refuseIfNewer, sha256Of } from '~/features/backups/archive.server'
import { restoreFrom } from '~/features/backups/restore-backup.server'
import { DATABASE_FILE, UPLOADS_FOLDER } from '~/lib/data-folder.server'
import { ExpectedError } from '~/lib/errors'
import { freeBytes } from '~/lib/free-space.server'
import { countOf } from '~/lib/plural'
import { decrypterWith, keyIdOf, recipientOf, streamOf } from './age.server'
import { bucketUrl } from './bucket-address'
import { Bucket, type StoredObject } from './bucket.server'
import { forEachFile } from './for-each-file'
import {
  type Copy,
  COPY_FORMAT,
  copiesFolder,
  copiesIn,
  databasePart,
  fileKey,
  MANIFEST,
  type Manifest,
  manifestSchema,
  objectIn,
  ROOT_FOLDER,
} from './layout'
import { type Sheet, tidyIdentity } from './recovery-sheet'
import { SECRET_FILES } from './snapshot.server'

const UPLOAD_PATH = new RegExp(`^${UPLOADS_FOLDER}/(?!\\.\\.?$)[^/]+$`)

/** `copies` are the whole ones, oldest first. `newerSheets` are other keys that have later copies. */
export type Source = {
  bucket: Bucket
  keyId: string
  decrypter: Decrypter
  copies: Copy[]
  newerSheets: string[]
}

export async function openSource(sheet: Sheet): Promise<Source> {
  const identity = tidyIdentity(sheet.identity)
  const recipient = await recipientOf(identity).catch(() => {
    throw new ExpectedError('The recovery key is mistyped or cut short. It has 74 characters.')
  })
  const [bucket, keyId] = [new Bucket(sheet), keyIdOf(recipient)]
  const listing = await bucket.list(ROOT_FOLDER)
  const copiesOf = (id: string): Copy[] =>
    copiesIn(listing.filter(({ key }) => key.startsWith(copiesFolder(id)))).filter(({ isWhole }) => isWhole)
  const latestOf = (id: string): number => copiesOf(id).at(-1)?.time ?? 0
  const sheets = new Set(listing.map(({ key }) => key.split('/')[1] ?? ''))
  const newerSheets = [...sheets].filter((id) => latestOf(id) > latestOf(keyId))

  const copies = copiesOf(keyId)
  if (copies.length > 0)
    return { bucket, keyId, decrypter: await decrypterWith(identity), copies, newerSheets }
  throw new ExpectedError(
    newerSheets.length > 0
      ? `This is the key of sheet ${keyId}, but the copies in ${bucketUrl(sheet)} need sheet ${newerSheets.join(' or ')}.`
      : `There are no copies in ${bucketUrl(sheet)}.`,
  )
}

/** Gives the copy of this number or full name, or else the newest. */
export function chooseCopy({ copies }: Source, wanted?: string): Copy {
  const [copy, twin] = wanted
    ? copies.filter(({ id, number }) => id === wanted || number === Number(wanted))
    : copies.slice(-1)
  if (!copy) throw new ExpectedError(`There is no copy ${wanted}. --list shows those that there are.`)
  if (twin) throw new ExpectedError(`Two servers made a copy ${wanted}. Choose ${copy.id} or ${twin.id}.`)
  return copy
}

async function unlessDamaged<Result>(copy: Copy, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read()
  } catch (error) {
    if (error instanceof ExpectedError || 'syscall' in (error as Error)) throw error
    const { name, message } = error as Error
    throw new ExpectedError(
      `Copy ${copy.number} is damaged (${name === 'ZodError' ? 'its manifest is not ours' : message}). Nothing was changed. Choose another with --list and --copy.`,
    )
  }
}

async function download({ bucket }: Source, object: StoredObject | undefined, name: string): Promise<Buffer> {
  const content = object && (await bucket.get(object))
  if (!content) throw new Error(`${name} is missing`)
  return content
}

export function readManifest(source: Source, copy: Copy): Promise<Manifest> {
  return unlessDamaged(copy, async () => {
    const encrypted = await download(source, objectIn(copy, MANIFEST), 'its manifest')
    const written: unknown = JSON.parse(String(gunzipSync(await source.decrypter.decrypt(encrypted))))
    // The format is checked first, because a later format's manifest may differ in any way.
    if (manifestSchema.pick({ format: true }).parse(written).format > COPY_FORMAT)
      throw new ExpectedError('This copy was made by a newer version of Roost. Upgrade Roost to restore it.')
    return manifestSchema.parse(written)
  })
}

async function fetchDatabase(
  source: Source,
  copy: Copy,
  { database }: Manifest,
  path: string,
): Promise<void> {
  async function* parts(): AsyncIterable<Buffer> {
    for (let index = 0; index < database.parts; index++)
      yield await download(source, objectIn(copy, databasePart(index)), 'a part of the database')
  }
  const decrypted = await source.decrypter.decrypt(streamOf(parts()))
  await pipeline(
    decrypted as unknown as AsyncIterable<Uint8Array>,
    createGunzip(),
    createWriteStream(path, { flush: true }),
  )
  if ((await sha256Of(createReadStream(path))) !== database.sha256)
    throw new Error('the database does not match its checksum')
  refuseIfNewer({ databaseVersion: checkDatabase(path) })
}

/** Gives the paths of the files that are missing or damaged. */
async function fetchFiles(source: Source, { files }: Manifest, folder: string): Promise<string[]> {
  await mkdir(join(folder, UPLOADS_FOLDER))
  const wanted = Object.entries(files).map(([path, file]) => ({ path, ...file }))
  const damaged: string[] = []
  await forEachFile(wanted, async ({ path, sha256, size }) => {
    const isSecret = SECRET_FILES.includes(path)
    if (!isSecret && !UPLOAD_PATH.test(path)) throw new Error(`it holds an unknown file, ${path}`)
    const encrypted = await source.bucket.get({ key: fileKey(source.keyId, sha256), size })
    const content = encrypted && (await source.decrypter.decrypt(encrypted).catch(() => undefined))
    if (!content || createHash('sha256').update(content).digest('hex') !== sha256) damaged.push(path)
    else await writeFile(join(folder, path), content, { mode: isSecret ? 0o600 : undefined, flush: true })
  })
  return damaged.sort()
}

function checkDiskSpace(folder: string, { database, files }: Manifest): void {
  const needed = Object.values(files).reduce((total, { size }) => total + size, database.size)
  if (freeBytes(folder) < needed)
    throw new ExpectedError(`The disk is too full: this copy needs ${Math.ceil(needed / 2 ** 20)} MB.`)
}

export type RestoredCopy = { manifest: Manifest; keptIn?: string; skipped: string[] }

/**
 * Downloads and verifies the whole copy before it replaces anything. All copies share their files, so one damaged
 * photo would block every restore but for `skipsDamaged`.
 */
export async function restoreCopy(
  source: Source,
  copy: Copy,
  { skipsDamaged = false } = {},
): Promise<RestoredCopy> {
  const manifest = await readManifest(source, copy)
  refuseIfNewer({ databaseVersion: manifest.databaseVersion })
  let skipped: string[] = []
  const keptIn = await restoreFrom((staging) =>
    unlessDamaged(copy, async () => {
      checkDiskSpace(staging, manifest)
      await fetchDatabase(source, copy, manifest, join(staging, DATABASE_FILE))
      skipped = await fetchFiles(source, manifest, staging)
      if (skipped.length === 0 || skipsDamaged) return
      throw new ExpectedError(
        `Copy ${copy.number} has ${countOf(skipped.length, 'missing or damaged file')}, such as ${skipped[0]}. Nothing was changed. Add --skip-damaged to restore the rest.`,
      )
    }),
  )
  return { manifest, keptIn, skipped }
}
