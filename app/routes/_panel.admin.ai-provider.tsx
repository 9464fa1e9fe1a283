import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { PROVIDER_PRESETS } from '~/features/assistant/model/provider-presets'
import { testProvider } from '~/features/assistant/model/provider-trial.server'
import { DEFAULT_MODEL } from '~/features/assistant/model/provider.server'
import { AnswererStatus } from '~/features/chat/admin/answerer-status'
import {
  describeProvider,
  noteProviderChange,
  readProviderStatus,
} from '~/features/chat/provider-status.server'
import { choosePreset, PresetPicker } from '~/features/services/preset-picker'
import { PROVIDER_SERVICE, toProvider, viewProvider } from '~/features/services/provider-service.server'
import { SecretInput, ServiceInput } from '~/features/services/service-fields'
import { ServiceForm } from '~/features/services/service-form'
import { readFormData } from '~/http/form.server'
import { queryOf } from '~/http/query.server'
import type { RouteHandle } from '~/http/route-handle'
import { actOnService } from '~/http/service-screen.server'
import { FormSection } from '~/ui/admin/admin-form'
import { CheckBox } from '~/ui/admin/fields'
import { sendForm, unlessUnchanged } from '~/ui/send-form'

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendForm
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  const view = viewProvider()
  return {
    view,
    ...choosePreset(PROVIDER_PRESETS, queryOf(request).preset, view, 'baseUrl'),
    provider: describeProvider(),
    status: readProviderStatus(),
    defaultModel: DEFAULT_MODEL,
  }
}

export async function action({ request }: ActionFunctionArgs) {
  return actOnService(request, await readFormData(request), {
    service: PROVIDER_SERVICE,
    noun: 'the AI provider',
    test: (values) => testProvider(toProvider(values)),
    whenChanged: noteProviderChange,
  })
}

export default function AiProvider(): ReactElement {
  const { view, preset, presetValues, provider, status, defaultModel } = useLoaderData<typeof loader>()
  const isFixed = view.secret === 'fixed'
  return (
    <div className="stack form-column">
      <AnswererStatus provider={provider} status={status} />
      {!isFixed && <PresetPicker title="Choose a provider" presets={PROVIDER_PRESETS} current={preset} />}
      <ServiceForm
        view={view}
        preset={presetValues}
        offText="The built-in answerer will reply to every question, and the saved key will be forgotten."
      >
        <FormSection
          title="Connection"
          hint="Visitors' questions are sent to this provider, without their name, number or email address. The chat and the supplied privacy policy then say so."
        >
          <ServiceInput
            view={view}
            variable="OPENAI_BASE_URL"
            name="baseUrl"
            label="Address"
            inputMode="url"
            required
          />
          <SecretInput view={view} variable="OPENAI_API_KEY" label="API Key" />
          {!isFixed && <CheckBox name="hasNoKey" label="This server needs no key" />}
        </FormSection>
        <FormSection title="Model and cost">
          <ServiceInput
            view={view}
            variable="OPENAI_MODEL"
            name="model"
            label="Model"
            hint={`Write it as the provider's list does. With OpenAI, leave it empty for ${defaultModel}.`}
            isHalf
          />
          <ServiceInput
            view={view}
            variable="MODEL_CALLS_PER_DAY"
            name="callsPerDay"
            label="Daily Limit"
            hint="The provider charges for each reply. After this many in a day, the built-in answerer replies."
            inputMode="numeric"
            required
            isHalf
          />
        </FormSection>
      </ServiceForm>
    </div>
  )
}
