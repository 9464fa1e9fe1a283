import { hasFirstPassword } from '~/features/auth/account.server'
import { lastBackupFailure } from '~/features/backups/backup-shelf.server'
import { readProviderStatus } from '~/features/chat/provider-status.server'
import { readStoredCompany } from '~/features/company/company.server'
import { DEFAULT_FACTS } from '~/features/company/defaults/facts'
import { countFailingAlerts } from '~/features/enquiries/alerts/queue.server'
import { countOf } from '~/lib/plural'
import { settings } from '~/server/settings.server'
import { countSamples } from './sample-content.server'

export type SetupStep = { title: string; text: string; action: string; path: string }

function dummyDetails(): string[] {
  const { streetAddress, phones, whatsapp, emails } = readStoredCompany()
  const isDummy = {
    address: streetAddress === DEFAULT_FACTS.streetAddress,
    'phone numbers': [...phones, whatsapp].some((phone) => DEFAULT_FACTS.phones.includes(phone)),
    'email addresses': emails.some((email) => DEFAULT_FACTS.emails.includes(email)),
  }
  return Object.entries(isDummy).flatMap(([detail, remains]) => (remains ? [detail] : []))
}

/** What a new site still needs, and what has since gone wrong. Each step goes by itself once it is done. */
export function remainingSetupSteps(): SetupStep[] {
  const dummies = dummyDetails()
  const samples = countSamples()
  const failingAlerts = countFailingAlerts()
  const provider = readProviderStatus()
  const steps: (SetupStep | false)[] = [
    dummies.length > 0 && {
      title: 'Enter your company details',
      text: `Visitors still see the made-up ${new Intl.ListFormat('en-GB').format(dummies)}.`,
      action: 'Open Company Profile',
      path: '/admin/company-profile',
    },
    hasFirstPassword() && {
      title: 'Choose your own password',
      text: 'The first password is still in use.',
      action: 'Change password',
      path: '/admin/account-settings',
    },
    !settings().smtpUrl && {
      title: 'Set up email alerts',
      text: 'No mail server is set. Enquiries are kept here, but nobody is told of them by email.',
      action: 'Open Email Alerts',
      path: '/admin/email-alerts',
    },
    failingAlerts > 0 && {
      title: 'Email alerts are not arriving',
      text: `${countOf(failingAlerts, 'alert')} could not be sent. The enquiries themselves are safe.`,
      action: 'See why',
      path: '/admin/email-alerts',
    },
    settings().provider !== null &&
      provider.isFailing && {
        title: 'The AI provider failed',
        text: `${provider.lastFailure} The built-in answerer replied instead.`,
        action: 'Open Assistant',
        path: '/admin/assistant',
      },
    lastBackupFailure() !== undefined && {
      title: 'The last backup failed',
      text: 'It is tried again every hour.',
      action: 'Open Backups',
      path: '/admin/backups',
    },
    samples > 0 && {
      title: 'Remove the sample content',
      text: `${countOf(samples, 'sample product, article or testimonial is', 'sample products, articles and testimonials are')} on the site. Any that you edited will stay.`,
      action: 'Remove samples',
      path: '/admin/dashboard?delete=samples',
    },
  ]
  return steps.filter((step) => step !== false)
}
