// A server thins only its own series. The copies of another server, or from before a restore, go by age alone.
import { DAY_MS, MINUTE_MS } from '~/lib/dates'
import type { Bucket } from './bucket.server'
import { readCopyState, saveCopyState } from './copy-state.server'
import { forEachFile } from './for-each-file'
import { expired, thinnedOut } from './history'
import { type Copy, copiesFolder, copiesIn, FILE_LIST, filesFolder, MANIFEST, objectIn } from './layout'
import type { Target } from './recovery-key.server'

const SWEEP_EVERY_MS = 20 * 60 * MINUTE_MS
/** Another server's copy may still be on its way for this long. */
const MAX_COPYING_MS = 2 * DAY_MS
// After a gap, nothing is deleted for its age for a while, in case the storage's own clock has leapt.
const MAX_ORDINARY_GAP_MS = 3 * DAY_MS
const HOLD_MS = 7 * DAY_MS

export async function listCopies(bucket: Bucket, keyId: string): Promise<Copy[]> {
  return copiesIn(await bucket.list(copiesFolder(keyId)))
}

export async function removeCopies(bucket: Bucket, copies: Copy[]): Promise<void> {
  for (const copy of copies) {
    const manifest = objectIn(copy, MANIFEST)
    if (manifest) await bucket.remove(manifest.key)
    for (const { key } of copy.objects) if (key !== manifest?.key) await bucket.remove(key)
  }
}

/** Deletes the files that no copy needs. If any copy's list cannot be read, it deletes none. */
async function sweepFiles(bucket: Bucket, keyId: string): Promise<void> {
  // Files are listed before copies, because a copy's list is in the bucket before its files are.
  const stored = await bucket.list(filesFolder(keyId))
  const needed = new Set<string>()
  for (const copy of await listCopies(bucket, keyId)) {
    const object = objectIn(copy, FILE_LIST)
    const list = object && (await bucket.get(object))
    if (!list && copy.isWhole) return
    for (const hash of String(list ?? '').split('\n')) needed.add(hash)
  }
  const unneeded = stored.filter(({ key }) => {
    const hash = /\/([\da-f]{64})\.age$/.exec(key)?.[1]
    return hash !== undefined && !needed.has(hash)
  })
  await forEachFile(unneeded, ({ key }) => bucket.remove(key))
}

function tooOld(copies: Copy[], now: number, retiredAt?: number): Copy[] {
  const whole = copies.filter(({ isWhole }) => isWhole)
  const abandoned = copies.filter(({ isWhole, time }) => !isWhole && Math.abs(now - time) > MAX_COPYING_MS)
  return [...expired(whole, now, retiredAt), ...abandoned]
}

/** Call it only when `latestId` is a whole copy of the site as it is now. */
export async function tidyBucket(bucket: Bucket, target: Target, latestId: string): Promise<void> {
  const copies = await listCopies(bucket, target.keyId)
  const latest = copies.find(({ id, isWhole }) => id === latestId && isWhole)
  if (!latest) return
  const now = bucket.now()
  const { tidying } = readCopyState(target)
  const isSteady = tidying && Math.abs(now - tidying.seenAt) < MAX_ORDINARY_GAP_MS
  const times = { seenAt: now, heldUntil: isSteady ? tidying.heldUntil : now + HOLD_MS, sweptAt: 0 }
  const mayAge = now > times.heldUntil

  const own = copies.filter(({ series, isWhole }) => series === latest.series && isWhole)
  const removed = new Set([...thinnedOut(own), ...(mayAge ? tooOld(copies, now) : [])])
  removed.delete(latest)
  const kept = copies.filter((copy) => copy.isWhole && !removed.has(copy))
  const others = copies.filter(
    ({ series, time }) => series !== latest.series && Math.abs(now - time) < MAX_COPYING_MS,
  )
  const sweptAt = tidying?.sweptAt ?? 0
  saveCopyState(target, {
    tidying: { ...times, sweptAt },
    kept: { count: kept.length, oldestAt: new Date((kept[0] ?? latest).time).toISOString() },
    hasOtherServer: others.some(({ number }) => number >= (own[0] ?? latest).number),
  })
  await removeCopies(bucket, [...removed])
  if (Math.abs(now - sweptAt) < SWEEP_EVERY_MS) return

  // Another server may be about to name a file that it has just seen in the bucket.
  if (others.length === 0) await sweepFiles(bucket, target.keyId)
  for (const { id, retiredAt } of mayAge ? target.key.former : []) {
    const former = await listCopies(bucket, id)
    await removeCopies(bucket, tooOld(former, now, Date.parse(retiredAt)))
    if (former.every(({ time }) => now - time > MAX_COPYING_MS)) await sweepFiles(bucket, id)
  }
  saveCopyState(target, { tidying: { ...times, sweptAt: now } })
}
