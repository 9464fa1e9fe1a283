import type { ReactElement } from 'react'

const LINES = /[^\n]*\n|[^\n]+/g
const LIST_ITEM = /^[•–-] /

/** By its script, so that a screen reader changes its voice. */
function languageOf(text: string): 'hi' | 'te' | undefined {
  if (/\p{Script=Telugu}/u.test(text)) return 'te'
  return /\p{Script=Devanagari}/u.test(text) ? 'hi' : undefined
}

export function Bubble({ text }: { text: string }): ReactElement {
  return (
    <p className="chat-bubble keep-lines" lang={languageOf(text)}>
      {text.match(LINES)?.map((line, index) =>
        LIST_ITEM.test(line) ? (
          <span key={index} className="chat-list-item">
            {line}
          </span>
        ) : (
          line
        ),
      )}
    </p>
  )
}
