import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import type { ProviderInUse, ProviderStatus } from '~/features/chat/provider-status.server'
import { formatDateAndTime } from '~/lib/dates'
import { ADMIN_PATHS } from '~/lib/paths'
import { formatCount } from '~/lib/plural'
import { Notice } from '~/ui/notice'

type AnswererStatusProps = {
  provider: ProviderInUse | null
  status: ProviderStatus
  /** The card links to the provider's settings. */
  hasLink?: boolean
}

export function AnswererStatus({ provider, status, hasLink }: AnswererStatusProps): ReactElement {
  const { callsToday, lastFailure, lastFailureAt, isFailing } = status
  return (
    <section className="card padded stack-small" aria-labelledby="answerer">
      <h2 id="answerer" className="card-heading">
        In use: {provider ? `the model ${provider.model} at ${provider.name}` : 'the built-in answerer'}
      </h2>
      {provider ? (
        <p>
          Model calls today:{' '}
          <strong>
            {formatCount(callsToday)} of {formatCount(provider.callsPerDay)}
          </strong>
          . Past that limit, and whenever the provider fails, the built-in answerer replies.
        </p>
      ) : (
        <p className="muted">
          It answers from the poultry guide and your products, articles, FAQ and company profile, and makes no
          model calls. An AI provider is optional: it words the same facts more naturally.
        </p>
      )}
      {provider && !lastFailureAt && <p className="muted">The provider has not failed so far.</p>}
      {provider && lastFailureAt && (
        <Notice
          kind={isFailing ? 'warning' : 'info'}
          title={`Last failure: ${formatDateAndTime(lastFailureAt)}`}
        >
          {lastFailure}
          {!isFailing && '\nThe provider has answered since.'}
        </Notice>
      )}
      {hasLink && (
        <Link className="icon-link" to={ADMIN_PATHS.aiProvider}>
          {provider ? 'Change the AI provider' : 'Set up an AI provider'}
        </Link>
      )}
    </section>
  )
}
