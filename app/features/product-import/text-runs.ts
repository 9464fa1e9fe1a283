// A workbook's rich text and a shop's HTML are both runs of text in a font, and become plain text by one rule.
import { loweredText, raisedText } from '~/lib/raised-text'
import { textAsShownIn } from '~/lib/symbol-font'

export type Font = { name?: string; isBold?: boolean; isStruck?: boolean; shift?: 'raised' | 'lowered' }
export type TextRun = { text: string; font: Font }

export const STRUCK_NOTICE = 'Text that is struck out is left out.'

const SHIFTS = { raised: raisedText, lowered: loweredText }

/** Says what separates the texts on either side of a part that is left out, so that two numbers never join. */
function gapBetween(before: string, leftOut: string, after: string): string {
  if (before === '' || /\s$/.test(before) || /^\s/.test(after)) return ''
  const wouldJoinNumbers = /^\d[.,]?\d$/.test(
    `${/\d[.,]?$/.exec(before.slice(-2))?.[0]}${/^[.,]?\d/.exec(after)?.[0]}`,
  )
  return wouldJoinNumbers || (/\s/.test(leftOut) && /^[\p{L}\p{N}]/u.test(after)) ? ' ' : ''
}

/** Gives the text that a reader takes from these runs: 10⁹ and µg are kept, and what is struck out is not. */
export function textOfRuns(runs: TextRun[]): string {
  const groups: { parts: string[]; shift: Font['shift'] }[] = []
  let before = ''
  let leftOut = ''
  for (const { text: written, font } of runs) {
    if (font.isStruck) leftOut += written
    if (font.isStruck || written === '') continue
    let text = textAsShownIn(font.name ?? '', written)
    if (leftOut)
      text = before.endsWith(' ') ? text.replace(/^ +/, '') : gapBetween(before, leftOut, text) + text
    // An exponent may be split over several runs, and must be raised as a whole.
    const last = groups.at(-1)
    if (last && last.shift === font.shift) last.parts.push(text)
    else groups.push({ parts: [text], shift: font.shift })
    before = (before + text.slice(-2)).slice(-2)
    leftOut = ''
  }
  // Text that is all raised has nothing to be an exponent of, and is only small print.
  const hasLevels = groups.length > 1
  return groups
    .map(({ parts, shift }) => (shift && hasLevels ? SHIFTS[shift](parts.join('')) : parts.join('')))
    .join('')
}
