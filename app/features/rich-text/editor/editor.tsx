import { $getRoot } from 'lexical'
import { type AriaAttributes, type ReactElement, type SyntheticEvent, useEffect, useRef } from 'react'
import { EditorTools } from './editor-tools'
import { useEditor } from './use-editor'

type EditorProps = {
  /** The form's control, which holds the HTML. */
  source: HTMLTextAreaElement
  defaultValue?: string
  label: string
  labelling: AriaAttributes & { id: string }
}

/** The form hears of changes through its own control only, and never of a dialog's submission. */
function keepFromForm(event: Event | SyntheticEvent): void {
  event.stopPropagation()
}

export function Editor({ source, defaultValue, label, labelling }: EditorProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null)
  const root = useRef<HTMLDivElement>(null)
  const editor = useEditor(root, source, defaultValue)

  useEffect(() => {
    const focus = (): void => {
      root.current?.focus()
      editor?.update(() => $getRoot().selectEnd(), { discrete: true })
    }
    const listening = new AbortController()
    frame.current?.addEventListener('input', keepFromForm, listening)
    source.addEventListener('focus', focus, listening)
    // A label focuses only native controls by itself.
    frame.current?.closest('.field')?.querySelector('label')?.addEventListener('click', focus, listening)
    if (editor && document.activeElement === source) focus()
    return () => listening.abort()
  }, [editor, source])

  return (
    <div
      ref={frame}
      className="editor"
      onInput={keepFromForm}
      onChange={keepFromForm}
      onSubmit={keepFromForm}
    >
      {editor && <EditorTools key={editor.getKey()} editor={editor} />}
      <div
        ref={root}
        className="editor-text rich-text"
        contentEditable
        role="textbox"
        tabIndex={0}
        aria-multiline
        aria-label={label}
        {...labelling}
      />
    </div>
  )
}
