import { $isCodeNode } from '@lexical/code-core'
import { $isLinkNode, type LinkNode } from '@lexical/link'
import { $isListNode } from '@lexical/list'
import { $isHeadingNode, $isQuoteNode, type HeadingTagType } from '@lexical/rich-text'
import { $getSelectionStyleValueForProperty } from '@lexical/selection'
import { $isTableNode, $isTableSelection } from '@lexical/table'
import {
  $findMatchingParent,
  $getSelection,
  $isElementNode,
  $isNodeSelection,
  $isRangeSelection,
  type BaseSelection,
  type ElementFormatType,
  type ElementNode,
  type LexicalNode,
  type TextFormatType,
} from 'lexical'
import { type ImageFacts, ImageNode } from './image-node'

const FORMATS: TextFormatType[] = ['bold', 'italic', 'underline', 'strikethrough']

/** What the toolbar shows about the selection. */
export type Selected = {
  selection: BaseSelection | null
  formats: TextFormatType[]
  colours: Record<'color' | 'background-color', string>
  block?: HeadingTagType | 'pre' | 'ol' | 'ul'
  alignment: ElementFormatType
  isQuote: boolean
  isInTable: boolean
  hasContent: boolean
  link?: string
  image?: ImageFacts
}

function $isLine(node: LexicalNode): node is ElementNode {
  if (!$isElementNode(node) || node.isInline() || node.isShadowRoot()) return false
  return node.getChildren().every((child) => child.isInline())
}

/** The paragraphs, headings, list items and the like that the selection touches. */
export function $selectedBlocks(): ElementNode[] {
  const nodes = $getSelection()?.getNodes() ?? []
  return [...new Set(nodes.flatMap((node) => $findMatchingParent(node, $isLine) ?? []))]
}

export function $around<Found extends LexicalNode>(is: (node: LexicalNode) => node is Found): Found | null {
  const nodes = $getSelection()?.getNodes() ?? []
  const start = nodes.find((node) => !$isElementNode(node)) ?? nodes.at(-1)
  return start ? $findMatchingParent(start, is) : null
}

export function $selectedLink(): LinkNode | null {
  return $around($isLinkNode)
}

export function $selectedImage(): ImageNode | undefined {
  const selection = $getSelection()
  const [node] = $isNodeSelection(selection) ? selection.getNodes() : []
  return node instanceof ImageNode ? node : undefined
}

export function $readSelection(): Selected {
  const selection = $getSelection()
  const text = $isRangeSelection(selection) || $isTableSelection(selection) ? selection : undefined
  const style = (property: string): string => (text ? $getSelectionStyleValueForProperty(text, property) : '')
  return {
    selection,
    formats: FORMATS.filter((format) => text?.hasFormat(format)),
    colours: { color: style('color'), 'background-color': style('background-color') },
    block: $around($isCodeNode) ? 'pre' : ($around($isHeadingNode) ?? $around($isListNode))?.getTag(),
    alignment: $selectedBlocks()[0]?.getFormatType() || 'left',
    isQuote: $around($isQuoteNode) !== null,
    isInTable: $around($isTableNode) !== null,
    hasContent: selection?.isCollapsed() === false,
    link: $selectedLink()?.getURL(),
    image: $selectedImage()?.getFacts(),
  }
}
