// This one list feeds the dashboard, `/healthz/full` and the notices to owners.
import { perConnection } from '~db/connection'
import { alertProblem, backupProblem, offSiteProblem, providerProblem } from './job-problems.server'
import { findStorageFault, MAX_RESULT_AGE_MS } from './probe.server'
import type { Check, Problem } from './problem'
import { databaseProblem, diskProblem, enquiryProblem } from './storage-problems.server'

const CHECKS: { check: Check; subject: string; find: () => Problem | undefined }[] = [
  { check: 'database', subject: 'the database', find: databaseProblem },
  { check: 'disk', subject: "the server's disk", find: diskProblem },
  { check: 'mail-alerts', subject: 'email alerts', find: () => alertProblem('mail') },
  { check: 'phone-alerts', subject: 'phone alerts', find: () => alertProblem('push') },
  { check: 'backup', subject: 'backups', find: backupProblem },
  { check: 'off-site-copy', subject: 'off-site copies', find: offSiteProblem },
  { check: 'ai-provider', subject: 'the AI provider', find: providerProblem },
]

const unchecked = perConnection(() => new Set<Check>())

/** A check that cannot be made has not passed. */
function runCheck(
  { check, subject, find }: (typeof CHECKS)[number],
  isDatabaseBroken: boolean,
): Problem | undefined {
  try {
    const problem = find()
    unchecked().delete(check)
    return problem
  } catch (error) {
    if (isDatabaseBroken) return undefined
    if (!unchecked().has(check)) console.error(error)
    unchecked().add(check)
    const text = "Ask whoever installed the website to read the server's log."
    return { check, isSerious: true, title: `The website cannot check ${subject}`, text }
  }
}

/** Lists what is wrong now, the serious problems first. */
export async function findProblems(): Promise<Problem[]> {
  const fault = await findStorageFault()
  const isDatabaseBroken = fault === 'lost' || fault === 'damaged'
  const others = CHECKS.filter(({ check }) => !(isDatabaseBroken && check === 'database'))
    .flatMap((check) => runCheck(check, isDatabaseBroken) ?? [])
    .sort((one, other) => Number(other.isSerious) - Number(one.isSerious))
  return fault ? [enquiryProblem(fault), ...others] : others
}

const recent = perConnection((): { checks?: Promise<Check[]>; foundAt: number } => ({ foundAt: 0 }))

/** Names the checks that have a serious problem. Callers share a recent result, or the one being found. */
export function failingChecks(): Promise<Check[]> {
  const shared = recent()
  if (shared.checks && performance.now() - shared.foundAt < MAX_RESULT_AGE_MS) return shared.checks
  shared.foundAt = Infinity
  shared.checks = findProblems()
    .then((problems) => problems.filter(({ isSerious }) => isSerious).map(({ check }) => check))
    .finally(() => (shared.foundAt = performance.now()))
  return shared.checks
}
