// Figures that buyers type are kept from the classifier, which has learnt that figures go with emergencies.
import type { WordClass } from '~/features/assistant/languages/language'
import { is, isNumeral, type Token } from '~/features/assistant/reading'

const IN_NAMES: WordClass[] = [
  'medicine',
  'drugClass',
  'feed',
  'common',
  'neutral',
  'whatAbout',
  'want',
  'price',
]
/** In the letters of `shapeOf`, this is three lines or more of a name and its figures. */
const ORDER = /(n{1,5}\d[\du]*)(?:n{1,5}\d[\du]*){2,}/g

/** The classifier would take a phone number for large counts of birds. It may be typed in two or three groups. */
export function withoutPhoneNumbers(tokens: Token[]): Token[] {
  const dropped = new Set<Token>()
  tokens.forEach((_, at) => {
    for (const groups of [1, 2, 3]) {
      const run = tokens.slice(at, at + groups)
      if (/^(91|0)?[6-9]\d{9}$/.test(run.map(({ text }) => text).join('')))
        run.forEach((token) => dropped.add(token))
    }
  })
  return tokens.filter((token) => !dropped.has(token))
}

function shapeOf(token: Token): string {
  if (isNumeral(token)) return '1'
  if (is(token, 'bigUnit', 'smallUnit', 'container')) return 'u'
  return [...token.classes].every((wordClass) => IN_NAMES.includes(wordClass)) ? 'n' : '-'
}

/** "Tylosin 20 kg, ivermectin 4 kg, …" would read as doses by a person's weight. Its first line stands for the rest. */
export function withOneOrderLine(tokens: Token[]): Token[] {
  const kept = tokens
    .map(shapeOf)
    .join('')
    .replace(ORDER, (order, first: string) => first.padEnd(order.length, ' '))
  return tokens.filter((_, at) => kept[at] !== ' ')
}
