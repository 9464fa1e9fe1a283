import { Parser } from 'htmlparser2'

const PARAGRAPH = /^(p|h[1-6]|ul|ol|dl|table|blockquote|pre|hr)$/
const LINE = /^(div|li|tr|dt|dd|section|article|figure)$/
const UNSEEN = /^(script|style|title|template|noscript|iframe|svg)$/
const HAS_LAYOUT = /<(p|div|br)\b/i

/** Plain text that keeps paragraphs, list entries and table rows apart. */
export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html
  // WordPress stores paragraphs as bare line breaks unless the text has markup for them.
  const keepsLineBreaks = !HAS_LAYOUT.test(html)
  const pieces: string[] = []
  let breaksOwed = 0
  let prefix = ''
  let unseenDepth = 0

  function breakAt(tag: string): void {
    breaksOwed = Math.max(breaksOwed, PARAGRAPH.test(tag) ? 2 : LINE.test(tag) ? 1 : 0)
  }

  new Parser({
    onopentag(tag) {
      if (UNSEEN.test(tag)) unseenDepth++
      else if (tag === 'br') breaksOwed++
      else if (tag === 'li') prefix = '• '
      else if ((tag === 'td' || tag === 'th') && breaksOwed === 0) prefix = ' | '
      breakAt(tag)
    },
    ontext(text) {
      if (unseenDepth > 0 || (text.trim() === '' && (breaksOwed > 0 || prefix))) return
      pieces.push('\n'.repeat(breaksOwed), prefix, keepsLineBreaks ? text : text.replace(/\s+/g, ' '))
      breaksOwed = 0
      prefix = ''
    },
    onclosetag(tag) {
      if (UNSEEN.test(tag)) unseenDepth--
      if (tag === 'li' || tag === 'tr') prefix = ''
      breakAt(tag)
    },
  }).end(html)

  return pieces
    .join('')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
