// These are the names in the bucket, which docs/backups.md promises. Each recovery key has a folder of its own,
// so that a new site never touches the copies of another.
import { z } from 'zod/v4'
import type { StoredObject } from './bucket.server'

export const COPY_FORMAT = 1
export const ROOT_FOLDER = 'roost/'
/** This is written first, and in the clear, so that the server can tell which files are needed without the key. */
export const FILE_LIST = 'files.txt'
/** This is written last and deleted first. A copy without it does not count. */
export const MANIFEST = 'manifest.json.gz.age'

const COPY_ID = /^(\d{6,})-(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z-([\da-f]{8})-[\da-f]{4}$/

const sha256 = z.string().regex(/^[\da-f]{64}$/)

export const manifestSchema = z.object({
  format: z.int(),
  databaseVersion: z.int(),
  counts: z.object({ products: z.int(), enquiries: z.int() }),
  database: z.object({ sha256, size: z.int(), parts: z.int() }),
  /** The keys are paths within the data folder. */
  files: z.record(z.string(), z.object({ sha256, size: z.int() })),
})

export type Manifest = z.output<typeof manifestSchema>

/** A series is the copies of one database on one server. Copies are ordered by number, which no clock affects. */
export type Copy = {
  id: string
  number: number
  time: number
  series: string
  isWhole: boolean
  objects: StoredObject[]
}

export const copiesFolder = (keyId: string): string => `${ROOT_FOLDER}${keyId}/copies/`
export const filesFolder = (keyId: string): string => `${ROOT_FOLDER}${keyId}/files/`
export const fileKey = (keyId: string, hash: string): string => `${filesFolder(keyId)}${hash}.age`
export const databasePart = (index: number): string => `roost.db.gz.age.${String(index).padStart(4, '0')}`

export function newCopyId(number: number, time: number, series: string): string {
  const stamp = new Date(time).toISOString().replace(/[-:]|\.\d+/g, '')
  // The random end keeps two clones of one server from writing to the same names.
  return [String(number).padStart(6, '0'), stamp, series, crypto.randomUUID().slice(0, 4)].join('-')
}

export function objectIn({ objects }: Copy, name: string): StoredObject | undefined {
  return objects.find(({ key }) => key.endsWith(`/${name}`))
}

/** Groups a listing of the copies' folder, oldest first. Names that are not Roost's are left out. */
export function copiesIn(listing: StoredObject[]): Copy[] {
  const copies = new Map<string, Copy>()
  for (const object of listing) {
    const [id = '', name] = object.key.split('/').slice(3)
    const [, number, year, month, day, hours, minutes, seconds, series] = COPY_ID.exec(id) ?? []
    const time = Date.parse(`${year}-${month}-${day}T${hours}:${minutes}:${seconds}Z`)
    if (!series || !name || !time) continue
    const copy = copies.get(id) ?? { id, number: Number(number), time, series, isWhole: false, objects: [] }
    copy.objects.push(object)
    copy.isWhole ||= name === MANIFEST
    copies.set(id, copy)
  }
  return [...copies.values()].sort((a, b) => a.number - b.number || a.time - b.time)
}
