import { RovingTabIndexExtension } from '@lexical/a11y'
import { ClipboardDOMImportExtension } from '@lexical/clipboard'
import { CodeExtension } from '@lexical/code-core'
import {
  buildEditorFromExtensions,
  ClickAfterLastBlockExtension,
  HorizontalRuleExtension,
  NodeSelectionDataSelectedExtension,
} from '@lexical/extension'
import { HistoryExtension } from '@lexical/history'
import { $generateNodesFromDOMViaExtension } from '@lexical/html'
import { LinkExtension } from '@lexical/link'
import { ListExtension } from '@lexical/list'
import { DRAG_DROP_PASTE, RichTextExtension } from '@lexical/rich-text'
import { TableExtension } from '@lexical/table'
import {
  $createNodeSelection,
  $createParagraphNode,
  $getNearestNodeFromDOMNode,
  $getRoot,
  $setSelection,
  CLICK_COMMAND,
  COMMAND_PRIORITY_LOW,
  configExtension,
  type EditorThemeClasses,
  INDENT_CONTENT_COMMAND,
  type LexicalEditor,
  type LexicalEditorWithDispose,
  mergeRegister,
} from 'lexical'
import { MAX_INDENT } from '~/features/rich-text/allowed'
import { htmlImport, IMAGE_LEFT_OUT } from './from-html'
import { ImageNode } from './image-node'
import { $selectedBlocks } from './selection'

/** Only where Lexical's elements differ from the stored ones; `.rich-text` styles the rest. */
const THEME: EditorThemeClasses = {
  code: 'editor-code',
  list: { nested: { listitem: 'editor-list-holder' } },
  tableCellSelected: 'editor-selected-cell',
  blockCursor: 'editor-block-cursor',
  text: { italic: 'editor-italic', underline: 'editor-underline', strikethrough: 'editor-strike' },
}

function parse(html: string): Document {
  const page = new DOMParser().parseFromString(html, 'text/html')
  // Text typed before the editor arrived has its paragraphs and lines as line ends.
  const isPlainText = !/<\/[a-z][a-z\d]*>|<(p|br|hr|img)[\s/>]/i.test(html)
  if (isPlainText) {
    const paragraphs = html.trim().split(/\n\s*\n/)
    page.body.replaceChildren(
      ...paragraphs.map((innerText) => Object.assign(page.createElement('p'), { innerText })),
    )
  }
  return page
}

function $load(html: string): void {
  const root = $getRoot().append(...$generateNodesFromDOMViaExtension(parse(html)))
  if (root.isEmpty()) root.append($createParagraphNode())
}

function $selectClickedImage({ target }: MouseEvent): boolean {
  const node = target instanceof HTMLImageElement && $getNearestNodeFromDOMNode(target)
  if (!(node instanceof ImageNode)) return false
  const selection = $createNodeSelection()
  selection.add(node.getKey())
  $setSelection(selection)
  return true
}

function $isFullyIndented(): boolean {
  return $selectedBlocks().some((block) => block.getIndent() >= MAX_INDENT)
}

function register(editor: LexicalEditor): () => void {
  const refuseFiles = (): boolean => editor.dispatchCommand(IMAGE_LEFT_OUT, undefined)
  return mergeRegister(
    editor.registerCommand(CLICK_COMMAND, $selectClickedImage, COMMAND_PRIORITY_LOW),
    editor.registerCommand(INDENT_CONTENT_COMMAND, $isFullyIndented, COMMAND_PRIORITY_LOW),
    editor.registerCommand(DRAG_DROP_PASTE, refuseFiles, COMMAND_PRIORITY_LOW),
  )
}

export function createEditor(html: string): LexicalEditorWithDispose {
  return buildEditorFromExtensions({
    name: 'roost/editor',
    namespace: 'roost',
    theme: THEME,
    nodes: [ImageNode],
    dependencies: [
      RichTextExtension,
      HistoryExtension,
      ListExtension,
      LinkExtension,
      CodeExtension,
      HorizontalRuleExtension,
      configExtension(TableExtension, { hasHorizontalScroll: false, hasNestedTables: true }),
      configExtension(NodeSelectionDataSelectedExtension, { nodes: [ImageNode] }),
      ClickAfterLastBlockExtension,
      ClipboardDOMImportExtension,
      RovingTabIndexExtension,
      htmlImport,
    ],
    $initialEditorState: () => $load(html),
    register,
  })
}
