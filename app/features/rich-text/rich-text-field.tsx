import { TextArea } from '@radix-ui/themes'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { controlProps, FieldFrame, type FieldProps } from '~/ui/fields'
import type * as EditorModule from './editor/editor'

type Loaded = { Editor: typeof EditorModule.Editor; source: HTMLTextAreaElement }

/** A text area of HTML. Where scripts run, the editor stands in for it and keeps its value up to date. */
export function RichTextField({ field, label, hint }: FieldProps): ReactElement {
  const textArea = useRef<HTMLTextAreaElement>(null)
  const [loaded, setLoaded] = useState<Loaded>()
  const { name, defaultValue, ...labelling } = controlProps({ field, hint })

  useEffect(() => {
    // The test keeps Lexical out of the server's build.
    if (import.meta.env.SSR) return
    import('./editor/editor').then(
      ({ Editor }) => {
        const source = textArea.current
        if (source) setLoaded({ Editor, source })
      },
      () => {
        // The connection dropped: the text area goes on working.
      },
    )
  }, [])

  return (
    <FieldFrame {...{ field, label, hint }}>
      {loaded && <loaded.Editor source={loaded.source} {...{ label, defaultValue, labelling }} />}
      {/* Still focusable once replaced, since that is how Conform points to an invalid field. */}
      <div className={loaded && 'visually-hidden'} aria-hidden={loaded && true}>
        <TextArea
          ref={textArea}
          className="editor-source"
          size="3"
          {...{ name, defaultValue }}
          {...(loaded ? { tabIndex: -1 } : labelling)}
        />
      </div>
    </FieldFrame>
  )
}
