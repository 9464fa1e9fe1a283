import type { ReactElement } from 'react'
import { Picture } from './picture'

/** A round photo, or the name's first letter. The name itself always stands beside it. */
export function Avatar({ name, imageUrl }: { name: string; imageUrl?: string | null }): ReactElement {
  return (
    <span className="avatar" aria-hidden="true">
      <Picture
        sources={[imageUrl]}
        alt=""
        sizes="44px"
        fallback={/^\P{M}\p{M}*/u.exec(name)?.[0].toUpperCase()}
      />
    </span>
  )
}
