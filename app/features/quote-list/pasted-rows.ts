// These functions take off what WhatsApp, a spreadsheet or a numbered list puts around a buyer's lines.
import { findQuantities } from './quantity'

const DATE = '\\p{Nd}{1,4}[/.-]\\p{Nd}{1,2}(?:[/.-]\\p{Nd}{2,4})?'
const TIME = '\\p{Nd}{1,2}[:.]\\p{Nd}{2}(?::\\p{Nd}{2})?(?: ?[ap]\\.? ?m\\.?)?'
const STAMP = `(?:${DATE},? ${TIME}|${TIME},? ${DATE})`
const WHATSAPP_PREFIX = new RegExp(`^(?:\\[${STAMP}\\]|${STAMP} -) ?(?:[^:]{1,60}:(?: |$))?`, 'iu')
const WHATSAPP_NOTE = /<(?:media omitted|this message was edited)>|^(?:this message was deleted|forwarded)$/gi
const BULLET = /^(?:[-–—*•·●▪◦>→]|\d\ufe0f?\u20e3|\p{Extended_Pictographic}|\ufe0f|\s)+/u
// "2.5 kg" begins with a quantity, but "2. 5 kg" and "2.lysine" begin with a line's number.
const NUMBERING = /^(?:\(?\p{Nd}{1,3} ?(?:[)\]]|[.:](?!\p{Nd})|-(?= ?\p{L})|\t(?=.*\t))|\(?[a-z]\))\s*/iu
const GREETING =
  /^(?:(?:hi|hello|dear|sir|madam|ji|garu|anna|bhai|namaste|namaskaram|good|gud|gd|gm|morning|mrng|mng|afternoon|evening|evng|thanks?|thanku|thankyou|thx|tq|you|regards|ok|please|pls|plz|kindly|send|share|give|quote|quotation|rates?|prices?|best|your|our|my|for|the|of|below|following|these|items|list|order|requirements?|need|we|i|urgent|total|नमस्ते|धन्यवाद|నమస్తే|నమస్కారం|ధన్యవాదాలు)(?:[\s,.:!-]+|$))+$/iu

const TOTAL = /^(?:grand |sub ?)?total[\s:=-]*[\d.,]+\s*\p{L}{0,6}$/iu
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d/gu

const SKIPPED_HEADING = /^(?:s[lr]?\W*no|no|#|rate|price|amount|total|value|gst|mrp|hsn)(?!\p{L})/iu
const NAME_HEADING = /^(?:product|item|name|material|description|particulars)s?(?: name)?$/i
const QUANTITY_HEADING = /^(?:qty|quantity|required)\b/i

const cellsOf = (row: string): string[] =>
  row.split(row.includes('\t') ? '\t' : /[|,;]/).map((cell) => cell.trim())

function isHeadingRow(row: string): boolean {
  const cells = cellsOf(row)
  return cells.length > 1 && cells.some((cell) => NAME_HEADING.test(cell)) && !/\d/.test(row)
}

/** Leaves out the columns that say nothing of what is wanted, and puts the quantity last with its unit. */
function underHeadings(row: string, headings: string[]): string {
  const cells = cellsOf(row)
  if (cells.length < 2 || cells.length > headings.length) return row
  const quantityAt = headings.findIndex((heading) => QUANTITY_HEADING.test(heading))
  const unitAt = headings.findIndex((heading) => /^(?:units?|uom)$/i.test(heading))
  const unit = cells[unitAt] ?? /\((.+)\)/.exec(headings[quantityAt] ?? '')?.[1] ?? ''
  const quantity = cells[quantityAt] ? `${cells[quantityAt]} ${unit}`.trim() : ''
  const isKept = (at: number): boolean =>
    at !== quantityAt && at !== unitAt && !SKIPPED_HEADING.test(headings[at] ?? '')
  return [...cells.filter((_, at) => isKept(at)), quantity].filter(Boolean).join('\t')
}

function withoutDecoration(row: string): string {
  const line = row
    .replace(BULLET, '')
    .replace(/(?<!\d ?)\*|\*(?! ?\d)|(?<!\S)[_~]|[_~](?!\S)|"/g, '')
    .replace(/ *\| */g, '\t')
    .trim()
    .replace(NUMBERING, '')
    .replace(/(?<=\d),(?=\p{L}{1,7}$)/u, ' ')
  // A number with no full stop is the line's own only when a quantity follows.
  const unnumbered = line.replace(/^\p{Nd}{1,2}[ ,\t]+(?=\p{L})/u, '')
  return (findQuantities(line)[0]?.start ?? 0) > 0 ? unnumbered : line
}

/** Gives the rows that may ask for something, without greetings and headings. */
export function pastedRows(text: string): string[] {
  let headings: string[] = []
  return text.split(/[\r\n]+/).flatMap((raw) => {
    const row = raw
      .replace(/[\u200e\u200f\u202a-\u202e\ufeff]/g, '')
      .replace(/[^\S\t]+/g, ' ')
      .replace(/^ | $/g, '')
      .replace(WHATSAPP_PREFIX, '')
      .replace(WHATSAPP_NOTE, '')
    if (isHeadingRow(row)) {
      headings = cellsOf(row)
      return []
    }
    const line = withoutDecoration(underHeadings(row, headings))
    return /[\p{L}\p{N}]/u.test(line) && !GREETING.test(line.replace(EMOJI, '')) && !TOTAL.test(line)
      ? [line]
      : []
  })
}
