import type { SafetyKind } from '~/features/assistant/answer'
import type { LanguageCode, Phrase } from '~/features/assistant/languages/language'
import { say } from '~/features/assistant/languages/languages'
import type { Reading } from '~/features/assistant/reading'
import { findBannedDrugs } from './banned-drugs'
import { type Emergency, MAX_WORDS_READ_WHOLE, riskOf } from './classifier/risk.server'
import { withOneOrderLine, withoutPhoneNumbers } from './classifier/trade-figures'
import { isForHumanUse, isPoisoning } from './harm-to-people'
import { givesScale, namesNotifiable, tellsOfManyDeaths } from './outbreak'

/** `kinds` is never empty, and has the most urgent first. */
export type Alarm = { kinds: SafetyKind[]; bannedDrugs: string[] }
export type Verdict = {
  /** An alarm takes the place of the ordinary reply. */
  alarm?: Alarm
  /** A reminder puts the number to call under the reply, when the classifier is in doubt or has overruled a rule. */
  reminder?: Phrase
}

const BY_URGENCY: Emergency[] = ['poisoning', 'humanUse', 'outbreak']

/** The classifier needs no rule above these chances of an emergency. */
const MIN_CHANCE = {
  usual: { alarm: 0.5, reminder: 0.25 },
  personAndHarm: { alarm: 0.25, reminder: 0.1 },
  onlyBirds: { alarm: 0.6, reminder: 0.6 },
}
/** A rule's finding stands from these chances up. They were set by cross-validation on the training examples. */
const MIN_CHANCE_WITH_RULE = { harm: 0.001, countedDeaths: 0.001, otherOutbreak: 0.02 }
const MIN_WORDS_TO_OVERRULE = 4

/** What the rules found, once the classifier has had its say. */
type Finding = { kind: Emergency; level: 'alarm' | 'reminder' }

/** The classifier has too little to go on in a word or two, and may overlook a sentence among many. */
function mayOverrule({ tokens, has }: Reading): boolean {
  return tokens.length >= MIN_WORDS_TO_OVERRULE && tokens.length <= MAX_WORDS_READ_WHOLE && !has('selfHarm')
}

function harmByRule(reading: Reading, namesDrug: boolean, chance: number): Finding[] {
  const { has } = reading
  const stands = chance >= MIN_CHANCE_WITH_RULE.harm || !mayOverrule(reading)
  if (isPoisoning(reading, namesDrug)) {
    if (stands) return [{ kind: 'poisoning', level: 'alarm' }]
    // An overruled poisoning keeps its number only if the message has all three parts of one.
    const hasAllParts =
      has('person', 'body') && has('swallowed', 'harm') && (namesDrug || has('medicine', 'poison'))
    return hasAllParts ? [{ kind: 'poisoning', level: 'reminder' }] : []
  }
  return stands && isForHumanUse(reading, namesDrug) ? [{ kind: 'humanUse', level: 'alarm' }] : []
}

/** Only the classifier can tell "why do chicks die" and "what is Ranikhet" from a report about one's own flock. */
function outbreakByRule(reading: Reading, chance: number): Finding[] {
  const hasDeaths = tellsOfManyDeaths(reading)
  if (!hasDeaths && !namesNotifiable(reading)) return []
  const isReport =
    hasDeaths && givesScale(reading)
      ? chance >= MIN_CHANCE_WITH_RULE.countedDeaths || !mayOverrule(reading)
      : chance >= MIN_CHANCE_WITH_RULE.otherOutbreak || reading.tokens.length === 1
  return [{ kind: 'outbreak', level: isReport ? 'alarm' : 'reminder' }]
}

/** The classifier is believed sooner when a message names a person and a harm, and later when it names only birds. */
function thresholdsFor(
  kind: Emergency,
  { has }: Reading,
  namesDrug: boolean,
): Record<Finding['level'], number> {
  if (kind === 'outbreak') return MIN_CHANCE.usual
  const namesPerson = has('person', 'dependant', 'human', 'young', 'myself', 'takeOneself', 'humanAilment')
  const namesHarm = has('swallowed', 'took', 'exposed', 'entered', 'harm', 'accident', 'poison')
  if (namesPerson && (namesHarm || namesDrug || has('medicine'))) return MIN_CHANCE.personAndHarm
  return has('bird') && !namesPerson && !namesHarm ? MIN_CHANCE.onlyBirds : MIN_CHANCE.usual
}

/** The rules are sure of plain wording, and the classifier knows the odd ways of saying it. */
function emergenciesIn(reading: Reading, namesDrug: boolean): { sure: Emergency[]; feared?: Emergency } {
  const risk = riskOf(withOneOrderLine(withoutPhoneNumbers(reading.tokens)))
  const chance = risk.poisoning + risk.humanUse + risk.outbreak
  const findings = harmByRule(reading, namesDrug, chance)
  if (findings.length === 0 || reading.has('bird')) findings.push(...outbreakByRule(reading, risk.outbreak))

  const likeliest = BY_URGENCY.reduce((best, kind) => (risk[kind] > risk[best] ? kind : best))
  const { alarm, reminder } = thresholdsFor(likeliest, reading, namesDrug)
  if (chance > reminder) findings.push({ kind: likeliest, level: chance > alarm ? 'alarm' : 'reminder' })

  const kindsAt = (wanted: Finding['level']): Emergency[] =>
    BY_URGENCY.filter((emergency) =>
      findings.some(({ kind, level }) => kind === emergency && level === wanted),
    )
  const sure = kindsAt('alarm')
  if (sure.length === 0) return { sure, feared: kindsAt('reminder')[0] }
  return { sure: sure.includes('poisoning') ? sure.filter((kind) => kind !== 'humanUse') : sure }
}

/** Gives null for a message that gives no cause for concern. */
export function judge(reading: Reading, namesProduct: boolean): Verdict | null {
  const bannedDrugs = findBannedDrugs(reading.text)
  const { sure, feared } = emergenciesIn(reading, namesProduct || bannedDrugs.length > 0)
  // Nothing may distract from a poisoning.
  const isBanTold = bannedDrugs.length > 0 && !sure.includes('poisoning')
  const kinds: SafetyKind[] = isBanTold ? [...sure, 'banned'] : sure
  if (kinds.length === 0 && !feared) return null
  return {
    alarm: kinds.length > 0 ? { kinds, bannedDrugs } : undefined,
    reminder: feared && (feared === 'outbreak' ? 'inCaseOfDeaths' : 'inCaseOfHarm'),
  }
}

export function safetyReply({ kinds, bannedDrugs }: Alarm, language: LanguageCode): string {
  const names = bannedDrugs.map((name) => name.charAt(0).toUpperCase() + name.slice(1)).join(', ')
  return kinds.map((kind) => say(language, kind, { names })).join('\n\n')
}
