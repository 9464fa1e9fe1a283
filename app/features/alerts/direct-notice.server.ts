// The outbox is in the database, so a notice that the database has failed goes directly. Whom to tell, and how,
// is remembered from when it could still be read.
import { readService } from '~/features/services/services.server'
import { perConnection } from '~db/connection'
import type { Notice } from './channel'
import { alertAddresses } from './mail/addresses.server'
import { describeMailFailure } from './mail/mail-failure.server'
import { MAIL_SERVICE } from './mail/mail-service.server'
import { noticeMail } from './mail/mail-texts.server'
import { senderOf, sendMail } from './mail/send-mail.server'
import { listOwnersRecipients } from './notices.server'
import { noticePush } from './push/push-texts.server'
import { readPushSigner, sendPush } from './push/send-push.server'

/** A route gives the reason if the notice did not arrive. */
type Route = (notice: Notice) => Promise<{ reason: string } | undefined>

const remembered = perConnection((): { routes?: Route[] } => ({}))

async function readRoutes(): Promise<Route[]> {
  const routes: Route[] = []
  const server = readService(MAIL_SERVICE)
  if (server) {
    const [to, from] = [alertAddresses(), senderOf(server)]
    routes.push((notice) =>
      sendMail(server, to, noticeMail(notice), from).then(
        () => undefined,
        (error: unknown) => describeMailFailure(error, server),
      ),
    )
  }
  for (const device of listOwnersRecipients().filter(({ channel }) => channel === 'push')) {
    const signer = await readPushSigner()
    routes.push((notice) => sendPush(device, noticePush(notice), signer))
  }
  return routes
}

/** A database that has failed is read only if nothing is remembered, as after a start on a full disk. */
export async function rememberOwners({ isDatabaseSound }: { isDatabaseSound: boolean }): Promise<void> {
  if (isDatabaseSound || !remembered().routes) remembered().routes = await readRoutes()
}

/** Gives whether the notice reached anyone. */
export async function sendNoticeDirectly(notice: Notice): Promise<boolean> {
  const failures = await Promise.all((remembered().routes ?? []).map((send) => send(notice)))
  for (const failure of failures) if (failure) console.error(`A notice to owners failed. ${failure.reason}`)
  return failures.includes(undefined)
}
