import { randomBytes } from 'node:crypto'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from '~/features/backups/folder-lock.server'
import { STAGING_PREFIX } from '~/features/backups/staging.server'
import { ExpectedError } from '~/lib/errors'
import { hashOf } from '~/lib/hash.server'
import { settings } from '~/lib/settings.server'
import { db } from '~db/connection'
import { encrypterTo } from './age.server'
import { Bucket } from './bucket.server'
import { type CopyState, readCopyState, saveCopyState } from './copy-state.server'
import { type Copy, fileKey, filesFolder, newCopyId } from './layout'
import { readTarget, type Target } from './recovery-key.server'
import { type Destination, FilesChanged, sendCopy, sendFiles } from './send-copy.server'
import { namedUploads, type SnapshotFile, takeSnapshot } from './snapshot.server'
import { listCopies, removeCopies, tidyBucket } from './tidy.server'

const MAX_ATTEMPTS = 3
// The prefix has backups clear away a snapshot that a killed copy left, even if no copy follows.
const SNAPSHOT_FOLDER = `${STAGING_PREFIX}off-site`

export const NOT_SET_UP = 'Off-site copies are not set up. An owner sets them up in the back office.'
export const ALREADY_COPYING = 'An off-site copy is being made already.'

export type Outcome = { id: string; isNew: boolean }

/** A series ends when it has copies that this server did not make, because it was cloned or rolled back. */
function currentSeries({ series }: CopyState, copies: Copy[]): NonNullable<CopyState['series']> {
  const goesOn =
    series && !copies.some((copy) => copy.series === series.id && copy.number > series.lastNumber)
  return goesOn ? series : { id: randomBytes(4).toString('hex'), lastNumber: 0 }
}

async function copyOnce(destination: Destination, target: Target, folder: string): Promise<Outcome> {
  const { bucket, keyId } = destination
  const state = readCopyState(target)
  const copies = await listCopies(bucket, keyId)
  const series = currentSeries(state, copies)
  const unfinished = copies.filter((copy) => copy.series === series.id && !copy.isWhole)
  // A key that may not delete must still make copies. Tidying reports it afterwards.
  await removeCopies(bucket, unfinished).catch(() => {})

  const snapshot = await takeSnapshot(folder)
  const sizes = new Map((await bucket.list(filesFolder(keyId))).map(({ key, size }) => [key, size]))
  // Encryption makes a file longer, so an object that is not longer has been cut short.
  const isSent = ({ sha256, size }: SnapshotFile): boolean => (sizes.get(fileKey(keyId, sha256)) ?? 0) > size
  const files = snapshot.files.filter((file) => !file.isGone || isSent(file))
  const unsent = files.filter((file) => !isSent(file))

  // An upload that is nowhere was either deleted a moment ago, or lost for good. A loss must not stop the copies.
  const paths = new Set(files.map(({ path }) => path))
  const lost = snapshot.named.filter((path) => !paths.has(path))
  const stillNamed = new Set(lost.length > 0 ? namedUploads(db().$client) : [])
  if (lost.some((path) => !stillNamed.has(path))) throw new FilesChanged()

  const content = hashOf([snapshot.database.sha256, ...files.map((file) => file.path + file.sha256)].join())
  const newest = copies.filter(({ isWhole }) => isWhole).at(-1)
  let { lastCopy } = state
  // A restore takes the newest copy, so one from another server calls for a new one as a change does.
  if (
    lastCopy?.content === content &&
    newest?.id === lastCopy.id &&
    newest.series === series.id &&
    newest.objects.length === lastCopy.objects
  ) {
    await sendFiles(destination, unsent)
  } else {
    const [number, time] = [(copies.at(-1)?.number ?? 0) + 1, bucket.now()]
    const id = newCopyId(number, time, series.id)
    saveCopyState(target, { series: { ...series, lastNumber: Math.max(number, series.lastNumber) } })
    const objects = await sendCopy(destination, id, { ...snapshot, files }, unsent)
    lastCopy = { id, at: new Date(time).toISOString(), content, objects }
  }
  saveCopyState(target, { lastCopy, checkedAt: new Date().toISOString(), lostUploads: lost.length })
  return { id: lastCopy.id, isNew: lastCopy !== state.lastCopy }
}

async function copyUntilSteady(bucket: Bucket, target: Target): Promise<Outcome> {
  const destination = { bucket, keyId: target.keyId, encrypter: await encrypterTo(target.key.recipient) }
  const folder = join(settings().dataDir, SNAPSHOT_FOLDER)
  for (let attempt = 1; ; attempt++) {
    try {
      rmSync(folder, { recursive: true, force: true })
      mkdirSync(folder)
      return await copyOnce(destination, target, folder)
    } catch (error) {
      if (!(error instanceof FilesChanged) || attempt === MAX_ATTEMPTS) throw error
    } finally {
      rmSync(folder, { recursive: true, force: true })
    }
  }
}

function recordFailure(target: Target, message: string): void {
  const since = readCopyState(target).failure?.since ?? new Date().toISOString()
  saveCopyState(target, { failure: { message, since } })
}

async function copyAndTidy(target: Target): Promise<Outcome> {
  try {
    const bucket = new Bucket(target.values)
    const outcome = await copyUntilSteady(bucket, target)
    await tidyBucket(bucket, target, outcome.id).catch((error: Error) => {
      throw new ExpectedError(`The copy was made, but old ones could not be deleted. ${error.message}`)
    })
    saveCopyState(target, { failure: undefined })
    return outcome
  } catch (error) {
    recordFailure(target, (error as Error).message)
    throw error
  }
}

/** Brings the bucket up to date, and then deletes what is no longer kept. It is safe while the site is serving. */
export async function makeCopy(): Promise<Outcome> {
  const target = readTarget()
  if (!target) throw new ExpectedError(NOT_SET_UP)
  return withLock('off-site.lock', ALREADY_COPYING, () => copyAndTidy(target))
}
