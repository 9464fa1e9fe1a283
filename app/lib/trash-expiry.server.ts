import { DAY_MS } from './dates'
import { trustedTimeAgo } from './trusted-time.server'

export const TRASH_DAYS = 30

/** Only what was deleted after this time is in the Trash. The rest is being erased, and must not be restored. */
export function trashExpiry(): string {
  return trustedTimeAgo(TRASH_DAYS * DAY_MS)
}
