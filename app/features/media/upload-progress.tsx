import { Progress } from '@radix-ui/themes'
import type { ReactElement } from 'react'

export function UploadProgress({ name, fraction }: { name: string; fraction: number }): ReactElement {
  const percent = Math.floor(fraction * 100)
  return (
    <div>
      <Progress size="3" value={percent} aria-label={`Uploading ${name}`} />
      <small>{percent < 100 ? `Uploading... ${percent}%` : 'Processing...'}</small>
    </div>
  )
}
