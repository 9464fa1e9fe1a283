import { is, isNumeral, type Reading } from './reading'

const DETAILS = [
  'pack',
  'make',
  'composition',
  'specification',
  'datasheet',
  'storage',
  'caution',
  'usage',
] as const
export type Detail = (typeof DETAILS)[number]
/** What a message wants to know of a product. */
export type Ask = Detail | 'price' | 'stock' | 'order' | 'dose'

export const detailsAmong = (asks: Set<Ask>): Detail[] => DETAILS.filter((detail) => asks.has(detail))

function asksDose({ has, tokens }: Reading, namesProduct: boolean): boolean {
  if (has('dose')) return true
  if (namesProduct && has('smallUnit') && has('enough')) return true
  if (
    has('price', 'delivery', 'discount', 'order') ||
    (has('feed', 'water') && !namesProduct && !has('medicine', 'pronoun', 'smallUnit'))
  )
    return false
  if (
    has('howMuch', 'howLong') &&
    (has('give', 'takeOneself', 'smallUnit', 'water', 'feed', 'bird') ||
      (has('medicine') && has('bigUnit') && has('for')))
  )
    return true
  const isRate = tokens.some(
    (token, at) =>
      is(token, 'per') && tokens.slice(at + 1, at + 3).some((next) => is(next, 'bigUnit', 'bird', 'time')),
  )
  return has('smallUnit') && (isRate || has('give', 'water', 'bird'))
}

export function asksOf(reading: Reading, namesProduct: boolean): Set<Ask> {
  const { has, tokens } = reading
  const asks = new Set<Ask>(DETAILS.filter((detail) => has(detail)))
  if (asksDose(reading, namesProduct)) return asks.add('dose')
  if (has('payment', 'order', 'callback')) asks.delete('make')
  // "Can we eat the eggs afterwards?"
  if (namesProduct && has('food') && has('took', 'human')) asks.add('caution')
  if (has('stock')) asks.add('stock')
  if (has('price', 'discount') && (namesProduct || has('catalogue') || !has('delivery', 'die')))
    asks.add('price')
  // "Lysine per kg?"
  if (namesProduct && asks.size === 0 && tokens.length <= 4 && has('per') && has('bigUnit', 'container'))
    asks.add('price')
  if (
    has('howMuch') &&
    asks.size === 0 &&
    !has('time', 'charge', 'bird', 'feed', 'water', 'temperature', 'branch', 'staff') &&
    (namesProduct || !has('delivery'))
  )
    asks.add(has('container') && has('want') ? 'stock' : 'price')
  const hasQuantity = tokens.some(
    (token, at) =>
      (isNumeral(token) || is(token, 'number')) &&
      is(tokens[at + 1], 'container', ...(namesProduct || !has('want') ? [] : (['bigUnit'] as const))),
  )
  if ((has('order') || (hasQuantity && asks.size === 0)) && !has('complaint')) asks.add('order')
  return asks
}
