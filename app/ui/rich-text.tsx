import type { ReactElement } from 'react'

/** Only for HTML that was sanitised before it was stored. */
export function RichText({ html }: { html: string }): ReactElement {
  return <div className="rich-text" dangerouslySetInnerHTML={{ __html: html }} />
}

/** Plain text, with a blank line between paragraphs. */
export function Paragraphs({ text }: { text: string }): ReactElement {
  const paragraphs = text.split(/\n\s*\n/).filter(Boolean)
  return (
    <>
      {paragraphs.map((paragraph, index) => (
        <p key={index} className="keep-lines">
          {paragraph}
        </p>
      ))}
    </>
  )
}
