import { getFormProps, type SubmissionResult, useForm } from '@conform-to/react'
import { type FormEvent, type ReactElement, useState } from 'react'
import { MediaPicker } from '~/features/media/media-picker'
import { Button } from '~/ui/button'
import { InputField } from '~/ui/fields'
import { Modal } from '~/ui/modal'
import type { ImageFacts } from './image-node'
import { typedIn } from './dialog-fields'

type ImageDialogProps = {
  current?: ImageFacts
  onSave: (image: ImageFacts) => void
  onRemove: () => void
  onClose: () => void
}

/** Picks an image from the library, unless one is selected already, and asks for its alt text. */
export function ImageDialog({ current, onSave, onRemove, onClose }: ImageDialogProps): ReactElement {
  const [image, setImage] = useState(current)
  const [lastResult, setLastResult] = useState<SubmissionResult>()
  const [form, fields] = useForm<{ alt: string }>({ defaultValue: { alt: current?.alt }, lastResult })

  if (!image) {
    return (
      <MediaPicker
        kind="image"
        onPick={({ url, width, height }) =>
          setImage({ src: url, alt: '', width: width ?? undefined, height: height ?? undefined })
        }
        onClose={onClose}
      />
    )
  }

  const save = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault()
    const alt = typedIn(event.currentTarget, 'alt')
    if (alt) onSave({ ...image, alt })
    else setLastResult({ error: { alt: ['Say in a few words what the image shows'] } })
  }

  return (
    <Modal
      title={current ? 'Edit image' : 'Add image'}
      description="The description is for search engines and for visitors who cannot see the image."
      maxWidth={460}
      onClose={onClose}
    >
      <form className="form-grid" {...getFormProps(form)} onSubmit={save}>
        <img className="editor-image-preview" src={image.src} alt="" />
        <InputField field={fields.alt} label="Description (alt text)" autoComplete="off" maxLength={200} />
        <div className="form-footer">
          <Button type="submit">{current ? 'Update Image' : 'Insert Image'}</Button>
          {current && (
            <Button type="button" variant="outline" onClick={onRemove}>
              Remove Image
            </Button>
          )}
        </div>
      </form>
    </Modal>
  )
}
