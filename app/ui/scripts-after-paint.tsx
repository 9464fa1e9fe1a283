import { Scripts } from '@remix-run/react'
import type { ReactElement } from 'react'

const TEMPLATE_ID = 'app-scripts'

/** A frame's callback runs just before its paint, and the timer just after. A tab in the background has no frames. */
const START_SCRIPT = `{const start=()=>setTimeout(()=>document.head.append(document.importNode(document.getElementById('${TEMPLATE_ID}').content,true)));document.hidden?start():requestAnimationFrame(start)}`

/** Every page works without scripts, so they wait in a template and take no bandwidth from the first paint. */
export function ScriptsAfterPaint({ nonce }: { nonce: string | undefined }): ReactElement {
  return (
    <>
      <template id={TEMPLATE_ID}>{typeof document === 'undefined' && <Scripts nonce={nonce} />}</template>
      <script nonce={nonce} dangerouslySetInnerHTML={{ __html: START_SCRIPT }} />
    </>
  )
}
