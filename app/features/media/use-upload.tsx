import { type ReactElement, useEffect, useRef, useState } from 'react'
import { SignInAgain } from '~/ui/admin/sign-in-again'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { showToast } from '~/ui/toast'
import { ApartFromForm } from './apart-from-form'
import type { MediaItem, MediaKind } from './media'
import { sendFile } from './send-file'
import { UploadProgress } from './upload-progress'

type State =
  | { step: 'idle' }
  | { step: 'sending'; file: File; fraction: number }
  | { step: 'signing in'; file: File }
  | { step: 'failed'; message: string }

type Upload = {
  start: (file: File) => void
  /** Stops an upload under way, and clears the last one's error. */
  reset: () => void
  isBusy: boolean
  /** This is the progress bar, the error or the sign-in dialog. */
  status: ReactElement
}

const SIGNED_OUT = 'Your session has ended, so the file was not uploaded. Upload it again to sign in.'

/** Uploads one file at a time. */
export function useUpload(kind: MediaKind, onStored: (item: MediaItem) => void): Upload {
  const [state, setState] = useState<State>({ step: 'idle' })
  const sending = useRef<AbortController>()
  useEffect(() => () => sending.current?.abort(), [])

  function reset(): void {
    sending.current?.abort()
    setState({ step: 'idle' })
  }

  async function send(file: File): Promise<void> {
    reset()
    sending.current = new AbortController()
    const onProgress = (fraction: number): void => setState({ step: 'sending', file, fraction })
    onProgress(0)
    const sent = await sendFile(file, { kind, signal: sending.current.signal, onProgress })
    if (sent.outcome === 'signed out') setState({ step: 'signing in', file })
    if (sent.outcome === 'failed') {
      setState({ step: 'failed', message: sent.message })
      showToast({ kind: 'error', title: 'Upload failed', text: sent.message })
    }
    if (sent.outcome === 'stored') {
      setState({ step: 'idle' })
      const text = `${kind === 'image' ? 'Image' : 'PDF'} has been uploaded successfully`
      showToast({ kind: 'success', title: 'Upload successful', text })
      onStored(sent.item)
    }
  }

  const status = (
    <>
      {state.step === 'sending' && (
        <div className="upload-status">
          <UploadProgress name={state.file.name} fraction={state.fraction} />
          <Button type="button" variant="outline" size="2" onClick={reset}>
            Stop Upload
          </Button>
        </div>
      )}
      {state.step === 'failed' && <Notice kind="error">{state.message}</Notice>}
      {state.step === 'signing in' && (
        <ApartFromForm>
          <SignInAgain
            onSignedIn={() => void send(state.file)}
            onClose={() => setState({ step: 'failed', message: SIGNED_OUT })}
          />
        </ApartFromForm>
      )}
    </>
  )
  return { start: (file) => void send(file), reset, isBusy: state.step === 'sending', status }
}
