import type { LexicalEditor } from 'lexical'
import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { type Binding, bindSource } from './bind-source'
import { createEditor } from './create-editor'

/** An editor on `root` for the text in `source`. It starts afresh when anything else changes that text. */
export function useEditor(
  root: RefObject<HTMLElement>,
  source: HTMLTextAreaElement,
  defaultValue: string | undefined,
): LexicalEditor | undefined {
  const [editor, setEditor] = useState<LexicalEditor>()
  const [generation, setGeneration] = useState(0)
  const binding = useRef<Binding>()

  useLayoutEffect(() => {
    const created = createEditor(source.value)
    created.setRootElement(root.current)
    const { release } = (binding.current = bindSource(created, source))
    setEditor(created)
    return () => {
      release()
      created.dispose()
    }
  }, [root, source, generation])

  useEffect(() => {
    const restartIfStale = (): void => {
      if (binding.current?.isStale()) setGeneration((count) => count + 1)
    }
    const listening = new AbortController()
    source.addEventListener('input', restartIfStale, listening)
    // A form announces its reset before it happens.
    source.form?.addEventListener('reset', () => setTimeout(restartIfStale), listening)
    restartIfStale()
    return () => listening.abort()
  }, [source, defaultValue])

  return editor
}
