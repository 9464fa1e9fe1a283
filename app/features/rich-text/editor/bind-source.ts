import type { LexicalEditor } from 'lexical'
import { $toHtml } from './to-html'

export type Binding = { isStale: () => boolean; release: () => void }

/** Writes the editor's changes to the form's text area, which keeps its own text while there are none. */
export function bindSource(editor: LexicalEditor, source: HTMLTextAreaElement): Binding {
  const original = source.value
  const untouched = editor.read($toHtml)
  let written = original

  const release = editor.registerUpdateListener(({ editorState, prevEditorState, dirtyElements, tags }) => {
    if (editorState === prevEditorState || (dirtyElements.size === 0 && !tags.has('historic'))) return
    const html = editorState.read($toHtml, { editor })
    const value = html === untouched ? original : html
    if (value === written) return
    source.value = value
    written = source.value
    source.dispatchEvent(new Event('input', { bubbles: true }))
  })
  return { isStale: () => source.value !== written, release }
}
