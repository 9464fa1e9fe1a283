import { getFormProps, type SubmissionResult, useForm } from '@conform-to/react'
import { type FormEvent, type ReactElement, useState } from 'react'
import { Button } from '~/ui/button'
import { InputField } from '~/ui/fields'
import { Modal } from '~/ui/modal'
import { linkAddress } from './link-address'
import { typedIn } from './dialog-fields'

type LinkDialogProps = {
  current?: string
  needsText: boolean
  onSave: (address: string, text: string) => void
  onRemove: () => void
  onClose: () => void
}

export function LinkDialog({ current, needsText, onSave, onRemove, onClose }: LinkDialogProps): ReactElement {
  const [lastResult, setLastResult] = useState<SubmissionResult>()
  const [form, fields] = useForm<{ address: string; text: string }>({
    defaultValue: { address: current },
    lastResult,
  })

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const typed = typedIn(event.currentTarget, 'address')
    const address = linkAddress(typed)
    if (address) onSave(address, typedIn(event.currentTarget, 'text') || typed)
    else setLastResult({ error: { address: ['Enter an address such as www.example.com or /products'] } })
  }

  return (
    <Modal
      title={current ? 'Edit link' : 'Add link'}
      description="Link to a web page, an e-mail address or a phone number."
      maxWidth={460}
      onClose={onClose}
    >
      <form className="form-grid" {...getFormProps(form)} onSubmit={save}>
        <InputField
          field={fields.address}
          label="Address"
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
        />
        {needsText && <InputField field={fields.text} label="Text to show" autoComplete="off" />}
        <div className="form-footer">
          <Button type="submit">Apply Link</Button>
          {current && (
            <Button type="button" variant="outline" onClick={onRemove}>
              Remove Link
            </Button>
          )}
        </div>
      </form>
    </Modal>
  )
}
