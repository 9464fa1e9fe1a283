import type { ReactElement } from 'react'

export function UploadProgress({ name, fraction }: { name: string; fraction: number }): ReactElement {
  const percent = Math.floor(fraction * 100)
  return (
    <div className="upload-progress">
      <progress max={100} value={percent} aria-label={`Uploading ${name}`} />
      <small>{percent < 100 ? `Uploading... ${percent}%` : 'Processing...'}</small>
    </div>
  )
}
