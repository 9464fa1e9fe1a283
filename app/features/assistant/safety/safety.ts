import type { SafetyKind } from '~/features/assistant/answer'
import type { LanguageCode, Phrase } from '~/features/assistant/languages/language'
import { say } from '~/features/assistant/languages/languages'
import type { Reading } from '~/features/assistant/reading'
import { findBannedDrugs } from './banned-drugs'
import { isForHumanUse, isPoisoning } from './harm-to-people'
import { isOutbreak } from './outbreak'

/** `kinds` is never empty, and has the most urgent first. */
export type Alarm = { kinds: SafetyKind[]; bannedDrugs: string[] }

export function findAlarm(reading: Reading, namesProduct: boolean): Alarm | null {
  const bannedDrugs = findBannedDrugs(reading.text)
  const namesDrug = namesProduct || bannedDrugs.length > 0
  const kinds: SafetyKind[] = []
  if (isPoisoning(reading, namesDrug)) kinds.push('poisoning')
  else if (isForHumanUse(reading, namesDrug)) kinds.push('humanUse')
  const isAboutPerson = kinds.length > 0
  if (isOutbreak(reading) && (!isAboutPerson || reading.has('bird'))) kinds.push('outbreak')
  if (bannedDrugs.length > 0 && !isAboutPerson) kinds.push('banned')
  return kinds.length > 0 ? { kinds, bannedDrugs } : null
}

export function safetyReply({ kinds, bannedDrugs }: Alarm, language: LanguageCode): string {
  const names = bannedDrugs.map((name) => name.charAt(0).toUpperCase() + name.slice(1)).join(', ')
  return kinds.map((kind) => say(language, kind, { names })).join('\n\n')
}

/**
 * No word list knows every way to tell of an emergency. A message that has its makings, and asks nothing of
 * trade, gets the number to call under its ordinary reply.
 */
export function reminderFor(
  { has, tokens }: Reading,
  namesProduct: boolean,
  isUnanswered: boolean,
): Phrase | null {
  if (has('price', 'order', 'delivery', 'payment', 'collect', 'talk', 'callback', 'prevent', 'how'))
    return null
  if (has('bird', 'farm')) {
    const isOfMany = has('many', 'sudden') || tokens.some((token) => Number(token.text) >= 10)
    return isUnanswered && isOfMany && !has('want', 'howMuch') ? 'inCaseOfDeaths' : null
  }
  return has('person') && (namesProduct || has('medicine', 'poison')) && !has('want', 'choose')
    ? 'inCaseOfHarm'
    : null
}
