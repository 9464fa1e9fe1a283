import { FormProvider, useForm } from '@conform-to/react'
import type { ReactElement } from 'react'
import { CurrentPasswordInput } from '~/features/auth/password-inputs'
import { ADMIN_PATHS } from '~/lib/paths'
import { SECRET_FIELD } from '~/lib/secret-fields'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Input } from '~/ui/admin/fields'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { PROOF_LENGTH, type SavedSheet } from './recovery-sheet'

/** This is a plain form, because its answer is a file for the browser to save. */
function DownloadForm(): ReactElement {
  const [form] = useForm({ id: 'download' })
  return (
    <FormProvider context={form.context}>
      <form id={form.id} method="post" action={ADMIN_PATHS.sheetDownload}>
        <FormSection
          title="1. Download the sheet"
          hint="It is a short text file. Print it, and keep the file too, somewhere private and away from this server."
        >
          <CurrentPasswordInput />
          <Input
            name={SECRET_FIELD}
            type="password"
            autoComplete="new-password"
            label="The Storage's Secret Key"
            hint="Paste it again, so that the sheet has all that a restore needs. If you leave this empty, you will need that key, or your sign-in at the provider, as well."
          />
          <div className="button-row">
            <Button type="submit" variant="outline">
              Download Sheet
            </Button>
          </div>
        </FormSection>
      </form>
    </FormProvider>
  )
}

export function SheetSteps({ sheet }: { sheet?: SavedSheet }): ReactElement {
  return (
    <div className="stack form-column sheet-steps">
      {sheet ? (
        <Notice kind="info" title={`A new sheet replaces sheet ${sheet.id}`}>
          Nothing changes until you finish step 2. Everything is then copied afresh. Earlier copies open only
          with the old sheet, so keep it if you have it.
        </Notice>
      ) : (
        <Notice kind="warning" title="Without this sheet, nobody can open the copies">
          They are locked with a key that only the sheet has. It cannot be shown again after step 2.
        </Notice>
      )}
      <DownloadForm />
      <AdminForm
        defaults={{}}
        submitLabel={sheet ? 'Use the New Sheet' : 'Start Copies'}
        cancelPath={ADMIN_PATHS.offSite}
      >
        <FormSection
          title="2. Show that you have it"
          hint="Open the sheet. Its last line is the recovery key."
        >
          <Input
            name="keyEnd"
            label={`Last ${PROOF_LENGTH} Characters of the Key`}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            required
            isHalf
          />
        </FormSection>
      </AdminForm>
    </div>
  )
}
