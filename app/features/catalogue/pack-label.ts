export type PackShape = 'drum' | 'bottle' | 'pouch'

const MAX_LINES = 3
const MAX_LINE_LENGTH = 18

export function packShapeOf(packaging: string | null): PackShape {
  const text = packaging?.toLowerCase() ?? ''
  if (/drum|barrel|jar|bucket|tub\b/.test(text)) return 'drum'
  if (/bottle|\bcans?\b|vial|carboy|\d\s*(ml|l|lt|ltrs?|lit(re|er)s?)\b/.test(text)) return 'bottle'
  if (/pouch|bag|sachet|sack|packet|carton|box|\d\s*(g|gms?|grams?)\b/.test(text)) return 'pouch'
  return 'drum'
}

function shortened(line: string): string {
  const letters = [...line]
  // The shortened text never ends on half of a Hindi or Telugu syllable.
  const cut = letters
    .slice(0, MAX_LINE_LENGTH)
    .join('')
    .replace(/\P{M}\p{M}*$/u, '')
  return letters.length > MAX_LINE_LENGTH ? `${cut}…` : line
}

/** Breaks a name into the lines of a label, aiming at `width` characters a line. */
export function labelLines(name: string, width: number): string[] {
  const words = name.split(/\s+/)
  const room = Math.max(width, ...words.map((word) => word.length), Math.ceil(name.length / MAX_LINES))
  const lines: string[] = []
  for (const word of words) {
    const last = lines.at(-1)
    const joins = last !== undefined && (lines.length === MAX_LINES || last.length + word.length < room)
    if (joins) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  // The last line takes whatever is left, and wider lines above it leave less.
  const isUneven = room < MAX_LINE_LENGTH && lines.some((line) => line.length > room)
  return isUneven ? labelLines(name, room + 1) : lines.map(shortened)
}
