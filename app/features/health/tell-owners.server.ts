import { z } from 'zod/v4'
import type { Notice } from '~/features/alerts/channel'
import { rememberOwners, sendNoticeDirectly } from '~/features/alerts/direct-notice.server'
import { queueNotice, withdrawNoticesExcept } from '~/features/alerts/notices.server'
import { DAY_MS, isWithin, MINUTE_MS } from '~/lib/dates'
import { ADMIN_PATHS } from '~/lib/paths'
import { stateFile } from '~/lib/state-file.server'
import { perConnection } from '~db/connection'
import type { Check, Problem } from './problem'
import { findProblems } from './problems.server'

// A problem that comes back within this time is the same one.
const FORGET_AFTER_MS = DAY_MS
const RETRY_DIRECT_MS = 10 * MINUTE_MS

const toldSchema = z.record(z.string(), z.object({ endedAt: z.string().optional() }))
type Told = z.output<typeof toldSchema>

// What owners have been told is kept outside the database, since the database may be the problem.
const toldFile = stateFile('owners-told.json', toldSchema)

const earlierRuns = perConnection(() => ({ hadFault: false, triedAt: new Map<Check, number>() }))

function noticeOf({ check, title, text, link }: Problem): Notice {
  const path = link?.path ?? ADMIN_PATHS.dashboard
  return { key: check, title, text, path, noticedAt: new Date().toISOString() }
}

/** Notes which of the told problems have ended, and forgets those that ended long ago. */
function updateTold(failing: string[]): Told {
  const stored = toldFile.read()
  const told: Told = {}
  for (const [check, { endedAt = new Date().toISOString() }] of Object.entries(stored ?? {})) {
    if (failing.includes(check)) told[check] = {}
    else if (isWithin(FORGET_AFTER_MS, endedAt)) told[check] = { endedAt }
  }
  // The first run makes the file, while the disk has room for it.
  if (JSON.stringify(told) !== JSON.stringify(stored)) toldFile.save(told)
  return told
}

/** Gives whether the notice is queued or has reached someone. */
async function tell(problem: Problem, canUseOutbox: boolean): Promise<boolean> {
  if (canUseOutbox) return queueNotice(noticeOf(problem)).then(() => true)
  const { triedAt } = earlierRuns()
  if (performance.now() - (triedAt.get(problem.check) ?? -Infinity) < RETRY_DIRECT_MS) return false
  triedAt.set(problem.check, performance.now())
  return sendNoticeDirectly(noticeOf(problem))
}

/** Sends each serious problem to the owners, once. */
export async function tellOwnersOfProblems(): Promise<void> {
  const problems = (await findProblems()).filter(({ isSerious }) => isSerious)
  const failing = problems.map(({ check }) => check)
  const hasFault = failing.includes('enquiries')
  const told = updateTold(failing)
  await rememberOwners({ isDatabaseSound: !hasFault })

  // A fault that is gone by the next run, such as a command's lock, is not worth a message.
  const isNewFault = hasFault && !earlierRuns().hadFault
  earlierRuns().hadFault = hasFault
  if (isNewFault) return

  for (const problem of problems) {
    if (problem.check in told || !(await tell(problem, !hasFault))) continue
    told[problem.check] = {}
    toldFile.save(told)
  }
  if (!hasFault) await withdrawNoticesExcept(Object.keys(told))
}
