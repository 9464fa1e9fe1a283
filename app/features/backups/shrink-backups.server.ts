// Each step leaves every backup restorable: uploads reach the shared folder before a backup gives them up, and
// leave it only when no backup lists them.
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm, utimes } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { DATABASE_FILE } from '~/lib/data-folder.server'
import { settings } from '~/lib/settings.server'
import { latestVersion } from '~db/migrate'
import { isUpload, type Manifest, readManifest, writeArchive } from './archive.server'
import {
  type Backup,
  backupFolder,
  backupPath,
  listBackups,
  listPastBackups,
  shrunkenPath,
  wholeSizes,
} from './backup-list.server'
import { withLock } from './folder-lock.server'
import { hasChecksum, sharedFolder, uploadsIn } from './shared-uploads.server'
import { checkDiskSpace, flushToDisk, STAGING_PREFIX } from './staging.server'

async function makeSharedFolder(): Promise<void> {
  if (!(await mkdir(sharedFolder(), { recursive: true }))) return
  // The folder must never be the newest entry of `backups`.
  utimesSync(dirname(sharedFolder()), 0, 0)
  for (const folder of [dirname(sharedFolder()), backupFolder()]) await flushToDisk(folder)
}

/** Maps checksums to paths. A shared copy that has been damaged counts as absent, and so is mended. */
async function findUnshared(manifest: Manifest): Promise<Map<string, string>> {
  const unshared = new Map(uploadsIn(manifest).map(([path, hash]) => [hash, path]))
  for (const hash of unshared.keys())
    if (await hasChecksum(join(sharedFolder(), hash), hash)) unshared.delete(hash)
  return unshared
}

/** An archive does not list sizes, so today's files stand in for those that it holds. */
function sizeInDataFolder(paths: Iterable<string>): number {
  const files = [...paths].map((path) => statSync(join(settings().dataDir, path), { throwIfNoEntry: false }))
  return files.reduce((total, file) => total + (file?.size ?? 0), 0)
}

async function shrink({ id }: Backup, manifest: Manifest): Promise<void> {
  const archive = backupPath(id)
  const { size, mtime } = statSync(archive)
  await makeSharedFolder()
  const staging = await mkdtemp(join(sharedFolder(), STAGING_PREFIX))
  try {
    const unshared = await findUnshared(manifest)
    const wanted = new Set(unshared.values())
    checkDiskSpace(staging, Math.min(size, sizeInDataFolder(wanted)) + 2 * sizeInDataFolder([DATABASE_FILE]))
    const { extract } = await import('tar')
    const filter = (path: string): boolean => !isUpload(path) || wanted.has(path)
    await extract({ file: archive, cwd: staging, strict: true, preserveOwner: false, filter })
    for (const [hash, path] of unshared) {
      if (!(await hasChecksum(join(staging, path), hash)))
        throw new Error(`${path} does not match its checksum`)
      await flushToDisk(join(staging, path))
      await rename(join(staging, path), join(sharedFolder(), hash))
    }
    await flushToDisk(sharedFolder())

    const shrunken = join(staging, 'archive.partial')
    await writeArchive(staging, { ...manifest, sharesUploads: true }, shrunken)
    await utimes(shrunken, mtime, mtime)
    const listed = listBackups().map((backup) => [backup.id, backup.size] as const)
    const sizes = wholeSizes.read() ?? {}
    wholeSizes.save({ ...Object.fromEntries(listed.filter(([name]) => name in sizes)), [id]: size })
    await rename(shrunken, shrunkenPath(archive))
    await flushToDisk(backupFolder())
    await rm(archive)
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}

/** Every file in the folder is read, so that a backup which was renamed to keep it also keeps its uploads. */
async function removeUnusedUploads(): Promise<void> {
  if (!existsSync(sharedFolder())) return
  const unused = new Set(readdirSync(sharedFolder()).filter((name) => !name.startsWith(STAGING_PREFIX)))
  for (const entry of readdirSync(backupFolder(), { withFileTypes: true })) {
    const manifest = entry.isFile() ? await readManifest(backupPath(entry.name)) : undefined
    if (manifest?.sharesUploads) for (const [, hash] of uploadsIn(manifest)) unused.delete(hash)
  }
  for (const hash of unused) await rm(join(sharedFolder(), hash), { force: true })
}

/** The newest backup and the newest daily one stay whole, for whoever copies one of them elsewhere. */
export function listOlderBackups(): Backup[] {
  const backups = listPastBackups()
  const newestDaily = backups.find(({ kind }) => kind === 'daily')
  return backups.slice(1).filter((backup) => backup !== newestDaily)
}

/** Moves the uploads of older backups to the shared folder, and removes from it those that no backup needs. */
export async function shrinkBackups(): Promise<void> {
  // Another process's new shared files would seem to be unused.
  await withLock('lock-backups', 'The backups are being shrunk already.', async () => {
    const failures: string[] = []
    for (const backup of listOlderBackups()) {
      const manifest = await readManifest(backupPath(backup.id))
      if (!manifest || manifest.sharesUploads || uploadsIn(manifest).length === 0) continue
      // The backup of an earlier database is the way back to an earlier Roost, which reads only whole archives.
      if (manifest.databaseVersion !== latestVersion()) continue
      await shrink(backup, manifest).catch((error: Error) => failures.push(`${backup.id}: ${error.message}`))
    }
    await removeUnusedUploads()
    if (failures.length > 0) throw new Error(`A backup was left as it is. ${failures.join(' ')}`)
  })
}
