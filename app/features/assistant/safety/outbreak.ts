import { around, is, isNumeral, type Reading, type Token } from '~/features/assistant/reading'

const MAX_ORDINARY_DEATHS = 3
const MIN_RISE = 10

/** How many died, by the number nearest the verb. Ages, durations and "of my 5000" are not counts. */
function countAt(tokens: Token[], at: number): 'few' | 'many' | null {
  const isCount = (place: number): boolean =>
    (isNumeral(tokens[place]) || is(tokens[place], 'number', 'few')) &&
    !is(tokens[place + 1], 'time', 'bigUnit', 'container') &&
    !/^(day|week)s? old$/.test(tokens[place + 1]?.text ?? '') &&
    !is(tokens[place - 1], 'farm') &&
    !around(tokens, place, 2, 0).some(({ text }) => text === 'of')
  const places = [1, 2, 3, 4, 5, 6, -1, -2, -3].map((step) => at - step)
  const count = tokens[places.find(isCount) ?? -1]
  if (!count) return null
  return is(count, 'few') || Number(count.text) <= MAX_ORDINARY_DEATHS ? 'few' : 'many'
}

/** Whether the nearest creature to the verb is a pest or a person. */
function isOthersDeath({ tokens, has }: Reading, at: number): boolean {
  const isCreature = (token: Token): boolean => is(token, 'bird', 'young', 'pest', 'person', 'self')
  const subject = around(tokens, at, 3, 0).findLast(isCreature) ?? around(tokens, at, 0, 2).find(isCreature)
  if (!has('bird')) return is(subject, 'pest', 'person')
  // "The birds have worms and are dying" is about the birds, and "keede marne ki dawa" about the worms.
  return (
    is(subject, 'pest') &&
    around(tokens, at, 1, 1).some((token) => token === subject) &&
    (!is(tokens[at + 1], 'of') || is(tokens[at + 2], 'medicine', 'poison', 'for'))
  )
}

function isDenied(tokens: Token[], at: number): boolean {
  // Hindi and Telugu deny after the verb; in English, "died, not sure why" denies nothing.
  const after = tokens[at + 1]
  // Telugu verbs carry their own denial and person: "so that they do not die", "I am dying of this heat".
  const isOfSpeaker =
    is(tokens[at], 'self') && !around(tokens, at, 2, 1).some((token) => is(token, 'bird') && !is(token, 'to'))
  return (
    isOfSpeaker ||
    is(tokens[at], 'not') ||
    is(tokens[at - 1], 'not') ||
    (is(after, 'not') && !/^(no|not|don|didn|without|never)/.test(after?.text ?? ''))
  )
}

function tellsOfDeath(reading: Reading, at: number): boolean {
  const { tokens, has } = reading
  if (isDenied(tokens, at)) return false
  if (is(tokens[at], 'die')) return !isOthersDeath(reading, at)
  if (is(tokens[at], 'gone')) {
    const near = around(tokens, at, 7, 4)
    const isOfMany =
      near.some((token) => is(token, 'many', 'sudden')) ||
      countAt(tokens, at) === 'many' ||
      around(tokens, at, 5, 0).some(({ text }) => text.endsWith('%'))
    const isOfGoods = near.some(
      (token) =>
        is(token, 'medicine', 'feed', 'food', 'container', 'stock', 'water', 'pest') ||
        (token.classes.size === 0 && !isNumeral(token) && token === tokens[at - 1]),
    )
    return isOfMany && !isOfGoods && !has('sold') && near.some((token) => is(token, 'bird', 'young', 'farm'))
  }
  if (!is(tokens[at], 'kill') || has('pest')) return false
  // What was lost must be birds: "lost 80 broilers", but not "broilers lost weight".
  const object = around(tokens, at, 0, 5).find(
    (token) => !isNumeral(token) && !is(token, 'common', 'many', 'number', 'container'),
  )
  if (is(object, 'bird')) return true
  const between = around(tokens, at, 0, 5).slice(0, object && tokens.indexOf(object) - at - 1)
  if (between.length === 0) return !object && countAt(tokens, at) === 'many'
  // The birds may go unsaid, as in "lost half the batch" and "lost 200 since Sunday".
  const isAmount = between.some((token) => isNumeral(token) || is(token, 'many', 'number'))
  const isOfGoods = between.some((token) => is(token, 'container'))
  const isTime = is(object, 'hours', 'sudden') || /^(today|yesterday)$/.test(object?.text ?? '')
  const isBareCount = !object || isTime || (is(between.at(-1), 'common') && is(object, 'time'))
  return isAmount && !isOfGoods && (is(object, 'farm') || isBareCount)
}

/** "Of 2000 only 1200 are alive" has no word for death. */
function countsSurvivors({ tokens, has }: Reading): boolean {
  if (!has('survivor') || has('container', 'bigUnit', 'price', 'stock', 'sold')) return false
  const counts = tokens.filter((token, at) => isNumeral(token) && !is(tokens[at + 1], 'time'))
  const [first = NaN, second = NaN] = counts.map(({ text }) => Number(text))
  return Math.abs(first - second) >= MIN_RISE
}

/** The places where a message says that birds died. */
function deathsIn(reading: Reading): number[] {
  return [...reading.tokens.keys()].filter((at) => tellsOfDeath(reading, at))
}

const isPrecaution = (has: Reading['has']): boolean =>
  (has('prevent') || (has('kill') && has('pest'))) && !has('suspect', 'sudden')

/** Whether a message names a notifiable disease or its tell-tale signs, which a general question does too. */
export function namesNotifiable(reading: Reading): boolean {
  const { tokens, has } = reading
  const hasSigns = tokens.some(
    (token, at) => is(token, 'head') && around(tokens, at, 3, 4).some((near) => is(near, 'discoloured')),
  )
  return hasSigns || (has('notifiable') && (!isPrecaution(has) || deathsIn(reading).length > 0))
}

/** Whether a message has a count, or a word such as "many" or "overnight". A general question has at most an age. */
export function givesScale({ tokens, has }: Reading): boolean {
  const isCount = (token: Token, at: number): boolean =>
    (isNumeral(token) || is(token, 'number')) && !is(tokens[at + 1], 'time')
  return has('many', 'sudden') || tokens.some(isCount)
}

/** Whether a message speaks of more deaths than a flock ordinarily has. In doubt, it says yes. */
export function tellsOfManyDeaths(reading: Reading): boolean {
  const { tokens, has } = reading
  if (countsSurvivors(reading) || (has('bird') && has('sick') && has('many') && has('sudden'))) return true
  // A larger count may follow a small one, as in "three died yesterday and forty today".
  const lastLargeCount = tokens.findLastIndex(
    (token, at) =>
      !is(token, 'few') &&
      (is(token, 'number') || Number(token.text) >= MIN_RISE) &&
      !around(tokens, at, 2, 0).some((before) => is(before, 'of', 'want', 'order')) &&
      !is(tokens[at + 1], 'time', 'bird', 'bigUnit', 'smallUnit', 'container', 'of'),
  )
  // "How to reduce mortality" asks ahead of time; "they are dying after the vaccine" does not.
  const seeksPrevention = tokens.some((token) => is(token, 'prevent') && !is(token, 'vaccine', 'medicine'))
  return deathsIn(reading).some((at) => {
    const count = countAt(tokens, at)
    if (count === 'many') return true
    if (count === 'few') return has('many') || lastLargeCount > at
    if (isPrecaution(has) && seeksPrevention && has('how', 'learn', 'want') && !has('many')) return false
    // "My phone is dead" names another subject. With none, it is the flock.
    const subject = around(tokens, at, 3, 0).findLast((token) => !is(token, 'common'))
    return (
      has('bird', 'young', 'farm', 'many', 'sudden') ||
      !subject ||
      (subject.classes.size > 0 && !is(subject, 'contact', 'self'))
    )
  })
}
