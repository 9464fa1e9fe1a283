import { Parser } from 'htmlparser2'
import { type Font, textOfRuns, type TextRun } from '~/features/product-import/text-runs'

const PARAGRAPH = /^(p|h[1-6]|ul|ol|dl|table|blockquote|pre|hr)$/
/** Any other element starts a line, so that an unknown one cannot join "Day 1" to "20 ml". */
const INLINE =
  /^(a|abbr|b|bd[io]|big|br|cite|code|data|del|dfn|em|font|i|ins|kbd|label|mark|nobr|o:p|q|s|samp|small|span|strike|strong|su[bp]|t[dh]|time|tt|u|var|wbr|img)$/
const UNSEEN = /^(script|style|title|template|noscript|iframe|svg)$/
const HAS_LAYOUT = /<(p|div|br)\b/i
const MARKUP = /<br ?\/?>|<(p|div|li|td|h[1-6]|su[bp]|strong|em|span|font|del)\b[^<>]*>[^]*<\/\1>/i
const ENTITY = /&(?:[a-z]{2,8}\d{0,2}|#\d{2,6}|#x[\da-f]{2,5});/gi
const MAX_SNIFFED_LENGTH = 2000

type Attributes = Record<string, string>
/** `nextNumber` is set in a numbered list. */
type Element = { font: Font; isUnseen: boolean; breaks: number; nextNumber?: number }

/** Whether a program wrote this text as HTML. A person who types `<b>` or `pH <7` did not. */
export function isHtml(text: string): boolean {
  return (
    /^<(p|div|ul|ol|table|span|h[1-6])[\s>]/i.test(text) || MARKUP.test(text.slice(0, MAX_SNIFFED_LENGTH))
  )
}

/** Programs escape plain text too, as in "Keep dry &amp; cool". "R&D;" names no character, and stays. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity) => {
    let decoded = ''
    new Parser({ ontext: (piece) => (decoded += piece) }).end(entity)
    return [...decoded].length === 1 ? decoded : entity
  })
}

function fontOf(tag: string, { style = '', face }: Attributes, outer: Font): Font {
  const isRaised = tag === 'sup' || /vertical-align:\s*super/i.test(style)
  const isLowered = tag === 'sub' || /vertical-align:\s*sub/i.test(style)
  return {
    name: /font-family:([^;]+)/i.exec(style)?.[1] ?? face ?? outer.name,
    isStruck: outer.isStruck || /^(del|s|strike)$/.test(tag) || /line-through/i.test(style),
    shift: isRaised ? 'raised' : isLowered ? 'lowered' : outer.shift,
  }
}

function isHidden(tag: string, { style = '', hidden }: Attributes): boolean {
  return UNSEEN.test(tag) || hidden !== undefined || /display:\s*none|visibility:\s*hidden/i.test(style)
}

/** Counts the line breaks that stand before and after an element. */
function breaksAround(tag: string, { style = '' }: Attributes): number {
  if (PARAGRAPH.test(tag)) return 2
  return INLINE.test(tag) && !/display:\s*(block|flex|grid|list-item|table)/i.test(style) ? 0 : 1
}

/** Gives the text that a browser shows, with paragraphs, list entries and table cells kept apart. */
export function htmlToText(html: string): { text: string; hasStruckText: boolean } {
  if (!/[<&]/.test(html)) return { text: html, hasStruckText: false }
  // WordPress stores paragraphs as bare line breaks unless the text has markup for them.
  const keepsLineBreaks = !HAS_LAYOUT.test(html)
  const runs: TextRun[] = []
  const root: Element = { font: {}, isUnseen: false, breaks: 0 }
  const open: Element[] = []
  let breaksOwed = 0
  let prefix = ''
  let isFirstCell = true
  let hasStruckText = false

  new Parser({
    onopentag(tag, attributes) {
      const outer = open.at(-1) ?? root
      const isUnseen = outer.isUnseen || isHidden(tag, attributes)
      const nextNumber = tag === 'ol' ? parseInt(attributes.start ?? '') || 1 : undefined
      const breaks = breaksAround(tag, attributes)
      open.push({ font: fontOf(tag, attributes, outer.font), isUnseen, breaks, nextNumber })
      if (isUnseen) return
      if (tag === 'br') breaksOwed++
      else if (tag === 'img') prefix ||= ' '
      else if (tag === 'li') prefix = outer.nextNumber === undefined ? '• ' : `${outer.nextNumber++}. `
      else if (tag === 'tr') isFirstCell = true
      else if (tag === 'td' || tag === 'th') {
        // An empty cell keeps its bar, so that a dose stays under its heading.
        prefix += isFirstCell ? ' ' : ' | '
        isFirstCell = false
      }
      breaksOwed = Math.max(breaksOwed, breaks)
    },
    ontext(written) {
      const { font, isUnseen } = open.at(-1) ?? root
      if (isUnseen || (written.trim() === '' && (breaksOwed > 0 || prefix))) return
      const text = keepsLineBreaks ? written : written.replace(/\s+/g, ' ')
      if (font.isStruck) hasStruckText = true
      else {
        runs.push({ text: '\n'.repeat(breaksOwed) + prefix, font: {} })
        breaksOwed = 0
        prefix = ''
      }
      runs.push({ text, font })
    },
    onclosetag(tag) {
      const { isUnseen, breaks } = open.pop() ?? root
      if (isUnseen) return
      if (tag === 'li' || tag === 'tr') prefix = ''
      else if (tag === 'td' || tag === 'th') prefix += ' '
      breaksOwed = Math.max(breaksOwed, breaks)
    },
  }).end(html)

  const text = textOfRuns(runs)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
  return { text, hasStruckText }
}
