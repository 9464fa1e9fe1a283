import { foldCase } from '~/lib/fold-case'
import { withoutInvisible } from '~/lib/invisible'
import { withAsciiDigits } from '~/lib/phone'
import { formatCount } from '~/lib/plural'

/** This is 1,000 crore. */
export const MAX_AMOUNT = 10_000_000_000

const MAX_TYPED_LENGTH = 80

const MULTIPLIERS: [unit: RegExp, times: number][] = [
  [/^$/, 1],
  [/^(k|thousands?|ha[zj]aa?r|velu|हज़ार|हजार|వేలు|వేల)$/, 1_000],
  [/^(l|lks?|lakh?s?|lacs?|laksha(lu)?|लाख|లక్ష|లక్షలు|లక్షల)$/, 100_000],
  [/^(cr|crores?|karod|koti|करोड़|కోటి|కోట్లు|కోట్ల)$/, 10_000_000],
]

const RUPEES = '(₹|rupees?|rs|inr|रुपये|रुपए|रु|రూపాయలు|రూ)'
const ROUGHLY = '(approx(imately)?|about|around|~)'
const BEFORE_TAX = '(\\+ ?|plus )(gst|tax)'
const SURROUNDINGS = new RegExp(
  `^(${ROUGHLY}\\.? ?)?(${RUPEES}[.:]? ?)?|(${RUPEES}|${ROUGHLY}|${BEFORE_TAX}|/[-=]?|=00|only|[. ])+$`,
  'g',
)
// A comma must stand where Indian or western grouping puts one, so that "12,5" is not read as 125.
const TERM = /^((?:\d+|\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3}|\d{1,3},\d{5})(?:\.\d+)?|\.\d+) ?(\D*)$/

type Term = { rupees: number; times: number }

function readTerm(text: string): Term | undefined {
  const [, digits, unit = ''] = TERM.exec(text) ?? []
  const times = MULTIPLIERS.find(([pattern]) => pattern.test(unit))?.[1]
  if (digits === undefined || times === undefined) return undefined
  // "12.500" may be a slip for 12,500, and paise have only two digits. "500 600" may be two rates.
  if ((times === 1 && /\.\d{3}/.test(digits)) || /^\d{3} /.test(digits)) return undefined
  return { rupees: Number(digits.replace(/[, ]/g, '')) * times, times }
}

/** "1 lakh 20" is said for 1,20,000, so a term must be neither above the unit before it nor far below. */
const canFollow = ({ times }: Term, { rupees }: Term): boolean => rupees < times && rupees >= times / 100

/** Reads rupees as people type them: ₹1,25,000, 1.25 lakh, 1 lakh 25k or 12500/-. Gives undefined if in any doubt. */
export function parseAmount(typed: string): number | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined
  // Folding turns the old rupee sign into "rs".
  const text = foldCase(withAsciiDigits(withoutInvisible(typed)))
    .replace(SURROUNDINGS, '')
    .replaceAll(', ', ',')
  let sum = 0
  let previous: Term | undefined
  for (const term of text.split(/(?<=[\p{L}\p{M}]) (?=\d)/u).map(readTerm)) {
    if (!term || (previous && !canFollow(previous, term))) return undefined
    sum += term.rupees
    previous = term
  }
  return roundToPaise(sum)
}

export function roundToPaise(rupees: number): number {
  return Math.round(rupees * 100) / 100
}

/** Formats rupees in Indian grouping, as ₹1,25,000 or ₹99.50. */
export function formatAmount(rupees: number): string {
  const [whole, paise] = rupees.toFixed(2).split('.')
  return `₹${formatCount(Number(whole))}${paise === '00' ? '' : `.${paise}`}`
}
