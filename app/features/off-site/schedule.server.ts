// The server decides when a copy is due, and a child process makes it. Waits are timed without the clock.
import { DAY_MS, MINUTE_MS } from '~/lib/dates'
import { ConflictError, ExpectedError } from '~/lib/errors'
import { runOwnCommand } from '~/lib/own-command.server'
import { countOwnChanges, db, perConnection } from '~db/connection'
import { readCopyState } from './copy-state.server'
import { ALREADY_COPYING, makeCopy, NOT_SET_UP } from './make-copy.server'
import { readTarget } from './recovery-key.server'

// With the job's own minute, this leaves four of the promised fifteen for the copy itself.
const MIN_GAP_MS = 10 * MINUTE_MS
const RETRY_AFTER_MS = 3 * MINUTE_MS
/** A site that does not change is still compared with the bucket this often. */
const CHECK_EVERY_MS = DAY_MS

const CUT_SHORT = 'The copy stopped unexpectedly. The server may be short of memory.'

type Progress = {
  /** The bucket was last known to hold every change at this moment. */
  currentAt: number
  last?: { startedAt: number; copiedMark?: string }
  running?: Promise<void>
  failure?: string
}

// A change mark means something only to the connection that gave it.
const progress = perConnection((): Progress => ({ currentAt: performance.now() }))

/** The mark moves with every write, by this process or another. */
function changeMark(): string {
  return [countOwnChanges(), db().$client.pragma('data_version', { simple: true })].join()
}

export function isCopying(): boolean {
  return progress().running !== undefined
}

/** A copy that is killed, or finds the disk full, cannot record its own failure. */
export function lastSeenFailure(): string | undefined {
  return progress().failure
}

/** Gives how long changes have waited for a copy, counted from the server's start at the earliest. */
export function behindForMs(): number {
  return performance.now() - progress().currentAt
}

async function runCopy(state: Progress): Promise<void> {
  const [startedAt, mark] = [performance.now(), changeMark()]
  state.last = { startedAt }
  try {
    await runOwnCommand(['copy-off-site', '--with-parent'], makeCopy)
    Object.assign(state, { failure: undefined, currentAt: startedAt, last: { startedAt, copiedMark: mark } })
  } catch (error) {
    const { message } = error as Error
    if ([ALREADY_COPYING, NOT_SET_UP].includes(message)) return
    console.error(`The off-site copy failed: ${message}`)
    state.failure = error instanceof ExpectedError ? message : CUT_SHORT
  }
}

export function requireTarget(): void {
  if (!readTarget()) throw new ConflictError(NOT_SET_UP)
}

/** Starts a copy, unless one is running or none is set up. It never rejects: a failure shows in the status. */
export async function startCopy(): Promise<void> {
  const state = progress()
  if (readTarget()) await (state.running ??= runCopy(state).finally(() => (state.running = undefined)))
}

/** New settings or a new key are tried within a minute. */
export function copySoon(): void {
  Object.assign(progress(), { last: undefined, failure: undefined })
}

export async function copyOffSiteIfDue(): Promise<void> {
  const [state, now] = [progress(), performance.now()]
  const target = readTarget()
  if (!target) return void Object.assign(state, { currentAt: now, last: undefined })
  if (state.running) return
  const { startedAt = -Infinity, copiedMark } = state.last ?? {}
  // A bucket or key that was changed during the last copy has had none.
  const isCopied = copiedMark !== undefined && readCopyState(target).checkedAt !== undefined
  const isCurrent = isCopied && copiedMark === changeMark()
  if (isCurrent) state.currentAt = now
  const gap = isCurrent ? CHECK_EVERY_MS : isCopied ? MIN_GAP_MS : RETRY_AFTER_MS
  if (now - startedAt >= gap) await startCopy()
}
