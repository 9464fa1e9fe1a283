import { retryAlertsNow } from '~/features/alerts/outbox.server'
import { ensureAccount, USERNAME } from '~/features/auth/account.server'
import { backUpBeforeUpgrade } from '~/features/backups/backup-store.server'
import { refuseUpgradeWhileInUse, shareDataFolder } from '~/features/backups/folder-lock.server'
import { markFolderAsUsed, refuseLostDatabase } from '~/features/backups/refuse-damage.server'
import { readFamilies } from '~/features/catalogue/families.server'
import { installSuppliedGuide } from '~/features/guide/supplied-guide.server'
import { checkBucketEnvironment } from '~/features/off-site/bucket-service.server'
import { ExpectedError } from '~/lib/errors'
import { prepareDatabase } from '~db/prepare'
import { settings } from '~/lib/settings.server'
import { noteTime } from '~/lib/trusted-time.server'

function beforeUpgrade(): Promise<void> {
  refuseUpgradeWhileInUse()
  return backUpBeforeUpgrade()
}

/** Checks the settings and opens the data folder. Every command begins here. */
export async function openDataFolder(): Promise<void> {
  const { dataDir, sampleContent } = settings()
  try {
    shareDataFolder()
    await refuseLostDatabase()
    await prepareDatabase({ dataDir, sampleContent, beforeUpgrade })
    await markFolderAsUsed()
  } catch (error) {
    if (error instanceof ExpectedError || !(error instanceof Error)) throw error
    throw new ExpectedError(`Cannot open the data folder ${dataDir}: ${error.message}`)
  }
}

/** Prepares what a server needs before its first request. */
export async function prepareToServe(): Promise<void> {
  checkBucketEnvironment()
  await openDataFolder()
  noteTime()
  // A restart often brings corrected mail settings. A full disk must not keep the pages from serving.
  void retryAlertsNow().catch(console.error)
  await installSuppliedGuide().catch(console.error)
  // Every page needs the families, and the first visitor's already waits for much that is done only once.
  readFamilies()
  const madeUp = await ensureAccount(settings().adminPassword)
  if (madeUp) {
    console.log(
      `Sign in at ${settings().siteUrl}/admin as ${USERNAME}. The password is shown only this once.`,
    )
    console.log(`Admin password: ${madeUp}`)
  }
}
