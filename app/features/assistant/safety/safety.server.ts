import type { SafetyKind } from '~/features/assistant/answer'
import type { LanguageCode, Phrase } from '~/features/assistant/languages/language'
import { say } from '~/features/assistant/languages/languages'
import type { Reading } from '~/features/assistant/reading'
import { findBannedDrugs } from './banned-drugs'
import { type Emergency, LONGEST_READ_WHOLE, riskOf } from './classifier/risk.server'
import { isForHumanUse, isPoisoning } from './harm-to-people'
import { isOutbreak } from './outbreak'

/** `kinds` is never empty, and has the most urgent first. */
export type Alarm = { kinds: SafetyKind[]; bannedDrugs: string[] }

const BY_URGENCY: Emergency[] = ['poisoning', 'humanUse', 'outbreak']

/** The classifier's chance of an emergency: above `alarm` it needs no rule, and below `harmless` it overrules one. */
const CHANCES = { alarm: 0.6, reminder: 0.25, harmless: 0.001 }

function emergenciesByRule(reading: Reading, namesDrug: boolean): Emergency[] {
  const kinds: Emergency[] = []
  if (isPoisoning(reading, namesDrug)) kinds.push('poisoning')
  else if (isForHumanUse(reading, namesDrug)) kinds.push('humanUse')
  if (isOutbreak(reading) && (kinds.length === 0 || reading.has('bird'))) kinds.push('outbreak')
  return kinds
}

/** The rules are sure of plain wording, and the classifier knows the odd ways of saying it. */
function emergenciesIn(reading: Reading, namesDrug: boolean): Emergency[] {
  const { chance, kind } = riskOf(reading.tokens)
  const mayOverrule = reading.tokens.length <= LONGEST_READ_WHOLE && !reading.has('selfHarm')
  if (chance < CHANCES.harmless && mayOverrule) return []
  const found = new Set(emergenciesByRule(reading, namesDrug))
  if (chance > CHANCES.alarm) found.add(kind)
  if (found.has('poisoning')) found.delete('humanUse')
  return BY_URGENCY.filter((emergency) => found.has(emergency))
}

export function findAlarm(reading: Reading, namesProduct: boolean): Alarm | null {
  const bannedDrugs = findBannedDrugs(reading.text)
  const kinds: SafetyKind[] = emergenciesIn(reading, namesProduct || bannedDrugs.length > 0)
  if (bannedDrugs.length > 0 && !kinds.includes('poisoning')) kinds.push('banned')
  return kinds.length > 0 ? { kinds, bannedDrugs } : null
}

export function safetyReply({ kinds, bannedDrugs }: Alarm, language: LanguageCode): string {
  const names = bannedDrugs.map((name) => name.charAt(0).toUpperCase() + name.slice(1)).join(', ')
  return kinds.map((kind) => say(language, kind, { names })).join('\n\n')
}

/** Where the classifier is in doubt, or has overruled a rule, the number to call goes under the ordinary reply. */
export function reminderFor(reading: Reading, namesProduct: boolean): Phrase | null {
  const { chance, kind } = riskOf(reading.tokens)
  const feared = chance > CHANCES.reminder ? kind : emergenciesByRule(reading, namesProduct)[0]
  if (!feared) return null
  return feared === 'outbreak' ? 'inCaseOfDeaths' : 'inCaseOfHarm'
}
