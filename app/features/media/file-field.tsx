import { getInputProps, useField } from '@conform-to/react'
import { TextField } from '@radix-ui/themes'
import { type ClipboardEvent, type ReactElement, type RefObject, useEffect, useRef, useState } from 'react'
import type { Named } from '~/ui/admin/fields'
import { Button } from '~/ui/button'
import { controlOptions, Field, type FieldProps, focusIfInvalid } from '~/ui/fields'
import { showToast } from '~/ui/toast'
import type { MediaKind } from './media'
import { MediaPicker } from './media-picker'
import { RecentFileSelect } from './recent-file-select'
import { Thumbnail } from './thumbnail'
import { UploadButton } from './upload-button'
import { useUpload } from './use-upload'

type FileFieldProps = Named<FieldProps> & { kind: MediaKind; required?: boolean }

const FORMATS = { image: 'JPG, PNG, GIF or WebP, up to 10MB.', document: 'A PDF, up to 10MB.' }

/** Blocks saving during an upload, because the save would store the old address and look as if it had worked. */
function useHoldSaving(input: RefObject<HTMLInputElement>, isUploading: boolean): void {
  useEffect(() => {
    const form = input.current?.form
    if (!form || !isUploading) return undefined
    const hold = (event: SubmitEvent): void => {
      // Conform adds or removes a row by submitting the form through a button that skips validation.
      if (event.submitter?.hasAttribute('formnovalidate')) return
      event.preventDefault()
      event.stopPropagation()
      showToast({
        kind: 'error',
        title: 'Not saved yet',
        text: 'Wait for the upload to finish, then save again.',
      })
    }
    form.addEventListener('submit', hold)
    return () => form.removeEventListener('submit', hold)
  }, [input, isUploading])
}

/** This field holds the address of an image or a PDF, which is uploaded here, picked from the library, or typed. */
export function FileField({ name, kind, required, label, hint, isHalf }: FileFieldProps): ReactElement {
  const [field] = useField<string>(name)
  const labelling = {
    field,
    label,
    isHalf,
    hint: (
      <>
        {hint} {FORMATS[kind]}
      </>
    ),
  }
  const control = getInputProps(field, { type: 'text', ...controlOptions(labelling) })
  const input = useRef<HTMLInputElement>(null)
  const [shownUrl, setShownUrl] = useState(control.defaultValue ?? '')
  const [isPicking, setPicking] = useState(false)
  const upload = useUpload(kind, ({ url }) => setAddress(url))
  useHoldSaving(input, upload.isBusy)

  function setAddress(url: string): void {
    if (!input.current) return
    input.current.value = url
    input.current.dispatchEvent(new Event('input', { bubbles: true }))
    setShownUrl(url)
  }

  function choose(url: string): void {
    upload.reset()
    setAddress(url)
    setPicking(false)
  }

  /** The library copies a full address, but only a path gets the smaller copies and survives a change of domain. */
  function pasteOwnAddress(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text').trim()
    if (!pasted.startsWith(`${location.origin}/uploads/`)) return
    event.preventDefault()
    choose(pasted.slice(location.origin.length))
  }

  const forField = <span className="visually-hidden"> {label}</span>
  return (
    <Field {...labelling}>
      <div className="file-field">
        {shownUrl ? (
          <Thumbnail url={shownUrl} type={kind} sizes="120px" />
        ) : (
          <span className="media-thumbnail no-file">{kind === 'image' ? 'No image' : 'No PDF'}</span>
        )}
        <div className="button-row needs-js">
          <UploadButton kind={kind} onFile={upload.start} disabled={upload.isBusy} variant="outline" size="2">
            Upload{forField}
          </UploadButton>
          <Button type="button" variant="outline" size="2" onClick={() => setPicking(true)}>
            Choose from Library{forField}
          </Button>
          {shownUrl && (
            <Button
              type="button"
              variant="outline"
              color="red"
              size="2"
              onClick={() => {
                choose('')
                input.current?.focus()
              }}
            >
              Remove{forField}
            </Button>
          )}
        </div>
        <TextField.Root
          ref={input}
          size="3"
          inputMode="url"
          placeholder={kind === 'image' ? 'Address of an image' : 'Address of a PDF'}
          {...control}
          {...focusIfInvalid(field)}
          required={required}
          onPaste={pasteOwnAddress}
          // The preview changes on blur, because changing at each key would fetch every half-typed address.
          onBlur={({ target }) => setShownUrl(target.value.trim())}
        />
      </div>
      {upload.status}
      <RecentFileSelect name={name} kind={kind} />
      {isPicking && (
        <MediaPicker kind={kind} onPick={({ url }) => choose(url)} onClose={() => setPicking(false)} />
      )}
    </Field>
  )
}
