// Every caller shares one probe and its recent result, so that a flood of calls costs no more than one a second.
import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { MINUTE_MS } from '~/lib/dates'
import { isLocked, isThreadWriting, MAX_LOCK_WAIT_MS, perConnection } from '~db/connection'
import { areFilesInPlace } from '~db/database-files'
import { tryEnquiry } from './trial-enquiry.server'

export const MAX_RESULT_AGE_MS = 1_000
const RETRY_EVERY_MS = 250
// An enquiry outwaits Roost's own import or erasure, but a visitor does not wait for ever.
const MAX_OWN_LOCK_MS = MINUTE_MS

export type StorageFault = 'lost' | 'locked' | 'full' | 'unwritable' | 'damaged'

type Probe = {
  fault?: StorageFault
  foundAt: number
  isRunning: boolean
  waiting: ((fault: StorageFault | undefined) => void)[]
}

const currentProbe = perConnection((): Probe => ({ foundAt: -Infinity, isRunning: false, waiting: [] }))

function faultOf(error: unknown): StorageFault {
  const code = error instanceof Sqlite.SqliteError ? error.code : ''
  if (isLocked(error)) return 'locked'
  if (code === 'SQLITE_FULL') return 'full'
  return /^SQLITE_(READONLY|CANTOPEN|IOERR(?!_SHORT_READ))/.test(code) ? 'unwritable' : 'damaged'
}

function attempt(): { fault?: StorageFault; error?: unknown } {
  try {
    if (!areFilesInPlace()) return { fault: 'lost' }
    tryEnquiry()
    return {}
  } catch (error) {
    return { fault: faultOf(error), error }
  }
}

function publish(probe: Probe, { fault, error }: ReturnType<typeof attempt>): void {
  if (fault && fault !== probe.fault) console.error(`Enquiries cannot be stored (${fault}).`, error ?? '')
  Object.assign(probe, { fault, foundAt: performance.now() })
  for (const resolve of probe.waiting.splice(0)) resolve(fault)
}

/** A lock is watched until it is released, and is a fault once an enquiry would have given up on it. */
async function run(probe: Probe): Promise<void> {
  const startedAt = performance.now()
  let waitingSince = startedAt
  probe.isRunning = true
  let result = attempt()
  while (result.fault === 'locked') {
    const now = performance.now()
    if (isThreadWriting()) {
      waitingSince = now
      publish(probe, now - startedAt > MAX_OWN_LOCK_MS ? result : {})
    } else if (now - waitingSince > MAX_LOCK_WAIT_MS) publish(probe, result)
    await sleep(RETRY_EVERY_MS, undefined, { ref: false })
    result = attempt()
  }
  probe.isRunning = false
  publish(probe, result)
}

/** Gives why enquiries cannot be read or stored, or undefined if they can. */
export async function findStorageFault(): Promise<StorageFault | undefined> {
  const probe = currentProbe()
  if (performance.now() - probe.foundAt < MAX_RESULT_AGE_MS) return probe.fault
  return new Promise((resolve) => {
    probe.waiting.push(resolve)
    if (!probe.isRunning) void run(probe)
  })
}
