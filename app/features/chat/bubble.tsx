import type { ReactElement } from 'react'
import { languageOfScript } from '~/lib/language'

const LINES = /[^\n]*\n|[^\n]+/g
const LIST_ITEM = /^[•–-] /
/** Only products are listed with a bullet. */
const PRODUCT_NAME = /^• [^—\n]+/

/** A line that reads as `heading` is shown in bold. */
export function Bubble({ text, heading }: { text: string; heading?: string }): ReactElement {
  return (
    <p className="chat-bubble keep-lines" lang={languageOfScript(text)}>
      {text.match(LINES)?.map((line, index) => {
        if (line.trim() === heading) return <strong key={index}>{line}</strong>
        if (!LIST_ITEM.test(line)) return line
        const [name = ''] = PRODUCT_NAME.exec(line) ?? []
        return (
          <span key={index} className="chat-list-item">
            {name && <span translate="no">{name}</span>}
            {line.slice(name.length)}
          </span>
        )
      })}
    </p>
  )
}
