// Work that is overdue counts once it has been tried and has failed, or has had time to be done. A server that
// was off, or whose clock jumped, is behind with everything and is not at fault.
import { hasDelivered } from '~/features/alerts/deliver.server'
import { MAIL_SERVICE } from '~/features/alerts/mail/mail-service.server'
import { summariseWaitingAlerts } from '~/features/alerts/undelivered.server'
import { backupHealth } from '~/features/backups/backup-health.server'
import { readProviderStatus } from '~/features/chat/provider-status.server'
import { offSiteStatus } from '~/features/off-site/copy-status.server'
import { PROVIDER_SERVICE } from '~/features/services/provider-service.server'
import { isServiceOn } from '~/features/services/services.server'
import { isWithin, MINUTE_MS } from '~/lib/dates'
import { ADMIN_PATHS } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { perConnection } from '~db/connection'
import type { Check, Problem } from './problem'

const MAX_ALERT_WAIT_MS = 60 * MINUTE_MS
const ALERTS_CATCH_UP_MS = 10 * MINUTE_MS
// The backup's job runs every 10 minutes.
const BACKUP_CATCH_UP_MS = 30 * MINUTE_MS

const overdueSince = perConnection(() => new Map<Check, number>())

/** Gives for how long this process has seen the check overdue, by a clock that cannot jump. */
function overdueForMs(check: Check, isOverdue: boolean): number {
  const since = overdueSince().get(check) ?? performance.now()
  if (isOverdue) overdueSince().set(check, since)
  else overdueSince().delete(check)
  return isOverdue ? performance.now() - since : 0
}

const CHANNELS = {
  mail: { check: 'mail-alerts', name: 'Email', noun: 'alert', path: ADMIN_PATHS.emailAlerts },
  push: { check: 'phone-alerts', name: 'Phone', noun: 'phone alert', path: ADMIN_PATHS.phoneAlerts },
} as const

export function alertProblem(channel: keyof typeof CHANNELS): Problem | undefined {
  const { check, name, noun, path } = CHANNELS[channel]
  // Mail waits for a mail server to be set, which is no fault.
  const isSetUp = channel === 'push' || isServiceOn(MAIL_SERVICE)
  const {
    total = 0,
    failing = 0,
    times = [],
    failingTimes = [],
  } = isSetUp ? summariseWaitingAlerts(channel) : {}
  const isOld = (time: string): boolean => !isWithin(MAX_ALERT_WAIT_MS, time)
  const isSerious =
    overdueForMs(check, times.some(isOld)) > ALERTS_CATCH_UP_MS ||
    (hasDelivered(channel) && failingTimes.some(isOld))
  if (failing === 0 && !isSerious) return undefined
  return {
    check,
    isSerious,
    title: `${name} alerts are not arriving`,
    text: `${countOf(failing || total, noun)} could not be sent${isSerious ? ' for over an hour' : ''}. The enquiries themselves are safe, so look for new ones in the back office. ${name} Alerts gives the reason.`,
    link: { action: `Open ${name} Alerts`, path },
  }
}

export function backupProblem(): Problem | undefined {
  const { isOverdue, failure } = backupHealth()
  const isSerious =
    overdueForMs('backup', isOverdue) > BACKUP_CATCH_UP_MS || (isOverdue && failure !== undefined)
  if (!failure && !isSerious) return undefined
  return {
    check: 'backup',
    isSerious,
    title: isSerious ? 'The daily backup is overdue' : 'The last backup failed',
    text: `${isSerious ? 'None has been made for over a day.' : 'It is tried again every hour.'} Open Backups to see why, and make one there.`,
    link: { action: 'Open Backups', path: ADMIN_PATHS.backups },
  }
}

export function offSiteProblem(): Problem | undefined {
  const { isOverdue, failure } = offSiteStatus()
  if (!isOverdue && !failure) return undefined
  return {
    check: 'off-site-copy',
    isSerious: isOverdue,
    title: isOverdue ? 'Off-site copies have stopped' : 'The last off-site copy failed',
    text: `${isOverdue ? 'If this server is lost, so are the latest changes.' : 'It is tried again every few minutes.'} Open Off-site Copies to see why, and what to do.`,
    link: { action: 'Open Off-site Copies', path: ADMIN_PATHS.offSite },
  }
}

/** This is never serious, because visitors still get an answer. */
export function providerProblem(): Problem | undefined {
  const { isFailing, lastFailure } = readProviderStatus()
  if (!isFailing || !isServiceOn(PROVIDER_SERVICE)) return undefined
  return {
    check: 'ai-provider',
    isSerious: false,
    title: 'The AI provider failed',
    text: `${lastFailure} The built-in answerer replied instead.`,
    link: { action: 'Open AI Provider', path: ADMIN_PATHS.aiProvider },
  }
}
