import { Dialog } from '@radix-ui/themes'
import close from 'icon:x'
import { type ReactElement, type ReactNode, useState } from 'react'
import { IconButton } from './button'
import { t } from './texts'

type ModalProps = {
  title: string
  description: ReactNode
  maxWidth?: number
  onClose: () => void
  children: ReactNode
}

/** The dialog is open for as long as it is rendered. */
export function Modal({ title, description, maxWidth = 560, onClose, children }: ModalProps): ReactElement {
  const [opener] = useState(() => document.activeElement)
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Content
        className="modal"
        style={{ maxWidth }}
        // A stray tap beside a half-filled form must not discard it.
        onInteractOutside={(event) => event.preventDefault()}
        // Radix returns the focus only to a trigger of its own.
        onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
      >
        <Dialog.Title>{title}</Dialog.Title>
        <Dialog.Description className="muted">{description}</Dialog.Description>
        {children}
        <IconButton className="modal-close" icon={close} label={t.common.close} onClick={onClose} />
      </Dialog.Content>
    </Dialog.Root>
  )
}
