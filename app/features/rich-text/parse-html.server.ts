import type { Root } from 'hast'
import { fromParse5 } from 'hast-util-from-parse5'
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, html as spec, parseFragment } from 'parse5'
import { InvalidError } from '~/lib/errors'
import { withStrayCellsInTables } from './as-shown/stray-cells'
import {
  MAX_ATTRIBUTES,
  MAX_DEPTH,
  MAX_STORED_LENGTH,
  NESTED_TOO_DEEPLY,
  TOO_LONG,
  TOO_MANY_ATTRIBUTES,
  TooManyElementsError,
} from './limits'

const TAG_START = /<(?:[!?]|\/?[a-z][a-z\d-]*(?::[a-z\d]+)?[\s/>])|(<)/gi
/** A quotation mark opens a value only after `=`, and a quoted value may hold `>`. */
const ATTRIBUTE = /[\s/]*[^\s/>][^\s/>=]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?/g
const TAG = new RegExp(`</?[a-z][^\\s/>]*((?:${ATTRIBUTE.source}){0,${MAX_ATTRIBUTES + 1}})`, 'gi')
/** The parser makes these for itself: a document, and an `html` in it. */
const OWN_ELEMENTS = 2

/** Keeps "<5 days" and "<ravi@example.com>" as the text that they are. */
function escapeStrayBrackets(html: string): string {
  const lastClose = html.lastIndexOf('>')
  return html.replace(TAG_START, (start, stray: string | undefined, offset: number) =>
    stray || offset > lastClose ? `&lt;${start.slice(1)}` : start,
  )
}

/** The parser compares each attribute of a tag with all before it, and reports nothing until the tag ends. */
function checkAttributeCounts(markup: string): void {
  for (const [, attributes] of markup.matchAll(TAG)) {
    const count = attributes?.match(ATTRIBUTE)?.length ?? 0
    if (count > MAX_ATTRIBUTES) throw new InvalidError(TOO_MANY_ATTRIBUTES)
  }
}

/**
 * Elements are counted as they are made, not as tags. A browser opens an unclosed `b` or `a` again in every later
 * paragraph, attributes and all, so a short text can make a huge tree.
 */
export function parseHtml(html: string, maxElements: number): Root {
  const markup = withStrayCellsInTables(escapeStrayBrackets(html))
  checkAttributeCounts(markup)
  let [depth, elements, attributeLength] = [0, -OWN_ELEMENTS, 0]
  let root: DefaultTreeAdapterTypes.ParentNode | undefined
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(name, namespace, attributes) {
      if (++elements > maxElements) throw new TooManyElementsError()
      for (const { name, value } of attributes) attributeLength += name.length + value.length
      if (attributeLength > MAX_STORED_LENGTH) throw new InvalidError(TOO_LONG)
      return defaultTreeAdapter.createElement(name, namespace, attributes)
    },
    onItemPush(element) {
      root ??= element
      // Unlimited nesting costs the parser quadratic time and overflows the stack afterwards.
      if (++depth > MAX_DEPTH) throw new InvalidError(NESTED_TOO_DEEPLY)
    },
    onItemPop: () => void depth--,
    // The parser would end by moving the root's children to the fragment one by one, in quadratic time.
    getFirstChild: (node) => (node === root ? null : defaultTreeAdapter.getFirstChild(node)),
  }
  const container = defaultTreeAdapter.createElement('div', spec.NS.HTML, [])
  const fragment = parseFragment(container, markup, { treeAdapter, scriptingEnabled: false })
  return fromParse5({ ...fragment, childNodes: root?.childNodes ?? [] }) as Root
}
