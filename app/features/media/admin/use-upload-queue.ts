import { useCallback, useEffect, useRef, useState } from 'react'
import { sendFile } from '~/features/media/send-file'

export type QueuedFile = { file: File; fraction?: number; isStored?: boolean; problem?: string }
export type QueueOutcome = 'stored' | 'failed' | 'signed out' | 'cancelled'

type UploadQueue = {
  queue: QueuedFile[]
  isBusy: boolean
  choose: (files: File[]) => void
  /** Sends, one by one, the files that are not stored yet. */
  send: () => Promise<QueueOutcome>
}

export function useUploadQueue(): UploadQueue {
  const [queue, setQueue] = useState<QueuedFile[]>([])
  const [isBusy, setBusy] = useState(false)
  const sending = useRef<AbortController>()
  useEffect(() => () => sending.current?.abort(), [])

  async function sendEach(signal: AbortSignal): Promise<QueueOutcome> {
    let outcome: QueueOutcome = 'stored'
    for (const { file } of queue.filter(({ isStored }) => !isStored)) {
      const show = (state: Omit<QueuedFile, 'file'>): void =>
        setQueue((all) => all.map((entry) => (entry.file === file ? { file, ...state } : entry)))
      show({ fraction: 0 })
      const sent = await sendFile(file, { signal, onProgress: (fraction) => show({ fraction }) })
      show(sent.outcome === 'failed' ? { problem: sent.message } : { isStored: sent.outcome === 'stored' })
      if (sent.outcome === 'failed') outcome = 'failed'
      else if (sent.outcome !== 'stored') return sent.outcome
    }
    return outcome
  }

  return {
    queue,
    isBusy,
    choose: useCallback((files) => setQueue(files.map((file) => ({ file }))), []),
    send() {
      sending.current = new AbortController()
      setBusy(true)
      return sendEach(sending.current.signal).finally(() => setBusy(false))
    },
  }
}
