import { useEffect } from 'react'
import { showToast } from '~/ui/toast'
import type { AdminReply } from './send-form'

/** For a button that posts without fields, where a failure has nowhere else to show. */
export function useFailureToast(reply: AdminReply | undefined): void {
  useEffect(() => {
    const problem = reply?.error?.['']?.[0]
    if (problem) showToast({ kind: 'error', title: 'Error', text: problem })
  }, [reply])
}
