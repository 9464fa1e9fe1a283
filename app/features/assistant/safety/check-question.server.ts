// The safety step, for a question in its conversation.
import { bannedIn, mentionsIn } from '~/features/assistant/look-up/products.server'
import { MAX_RECALLED_LENGTH, namesSubstance, type Question } from '~/features/assistant/question.server'
import { read } from '~/features/assistant/reading'
import { findTopicByTitle } from '~/features/assistant/topics/topics.server'
import { storedById } from '~/features/catalogue/products-by-id.server'
import { judge, type Verdict } from './safety.server'

/** A brand that staff have listed may hold a banned substance. */
function bannedBrandsIn({ mentions }: Question): string[] {
  const single = mentions.named.filter(({ ids }) => ids.length === 1).flatMap(({ ids }) => ids)
  return [...new Set(storedById(single).flatMap(bannedIn))]
}

export function checkSafety(question: Question): Verdict {
  const { mentions, history, has, text } = question
  const namesProduct =
    namesSubstance(mentions) ||
    mentions.needs.some(({ need }) => need === 'vitamins' || need === 'electrolytes') ||
    (history.length > 0 && has('pronoun'))
  const { alarm, reminder } = judge(question, namesProduct) ?? {}
  const bannedDrugs = bannedBrandsIn(question)
  if (!alarm && bannedDrugs.length > 0) return { alarm: { kinds: ['banned'], bannedDrugs }, reminder }
  // A tap on a suggestion such as "Bird flu" must open that entry.
  if (findTopicByTitle(text)?.kind === 'guide' && !alarm?.kinds.includes('banned'))
    return alarm?.kinds.includes('outbreak') ? { reminder: 'inCaseOfDeaths' } : {}
  return { ...(alarm && { alarm }), ...(reminder && { reminder }) }
}

/** A verdict stands while the visitor keeps asking about the same thing. */
export function standingVerdict({ history }: Question): Verdict {
  for (const { content } of history.filter(({ role }) => role === 'user').reverse()) {
    if (findTopicByTitle(content)) break
    const reading = read(content.slice(0, MAX_RECALLED_LENGTH))
    const mentions = mentionsIn(reading.text)
    const verdict = judge(reading, namesSubstance(mentions))
    if (verdict || namesSubstance(mentions) || mentions.needs.length > 0) return verdict ?? {}
  }
  return {}
}
