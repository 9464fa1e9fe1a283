import {
  $getRoot,
  $setSelection,
  type BaseSelection,
  CAN_REDO_COMMAND,
  CAN_UNDO_COMMAND,
  COMMAND_PRIORITY_LOW,
  HISTORY_PUSH_TAG,
  type LexicalEditor,
  mergeRegister,
} from 'lexical'
import { useEffect, useState } from 'react'
import { $readSelection, type Selected } from './selection'

export type Controls = {
  editor: LexicalEditor
  selected: Selected
  canUndo: boolean
  canRedo: boolean
  /** Makes one undoable change where the selection last was, and gives the text the focus. */
  edit: ($change?: () => void, at?: BaseSelection | null) => void
}

export function useControls(editor: LexicalEditor): Controls {
  const [selected, setSelected] = useState(() => editor.read($readSelection))
  const [canUndo, setCanUndo] = useState(false)
  const [canRedo, setCanRedo] = useState(false)

  useEffect(() => {
    const noting = (set: (can: boolean) => void) => (can: boolean) => {
      set(can)
      return false
    }
    return mergeRegister(
      editor.registerUpdateListener(({ editorState, dirtyElements }) => {
        const now = editorState.read($readSelection, { editor })
        // Lexical forgets its selection when the focus leaves for a tool.
        if (now.selection || dirtyElements.size > 0) setSelected(now)
      }),
      editor.registerCommand(CAN_UNDO_COMMAND, noting(setCanUndo), COMMAND_PRIORITY_LOW),
      editor.registerCommand(CAN_REDO_COMMAND, noting(setCanRedo), COMMAND_PRIORITY_LOW),
    )
  }, [editor])

  const edit: Controls['edit'] = ($change, at) => {
    editor.getRootElement()?.focus({ preventScroll: true })
    editor.update(
      () => {
        const selection = at === undefined ? selected.selection : at
        if (selection) $setSelection(selection.clone())
        else $getRoot().selectEnd()
        $change?.()
      },
      { discrete: true, tag: $change && HISTORY_PUSH_TAG },
    )
  }

  return { editor, selected, canUndo, canRedo, edit }
}
