// These functions arrange the topics that staff may attach a question to.
import { generalFaqEntries } from '~/features/assistant/look-up/staff-questions.server'
import { isAboutProduct, isIn } from '~/features/assistant/topics/built-in-topics'
import { faqTopicKey, guideTopicKey, type Topic } from '~/features/assistant/topics/topic'
import { rankTopics } from '~/features/assistant/topics/topic-index'
import {
  findTopic,
  findTopicByTitle,
  listTopics,
  readTopicIndex,
} from '~/features/assistant/topics/topics.server'
import { findGuideEntryById, listGuideEntries } from '~/features/guide/guide.server'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { previewAnswer } from './reply.server'
import type { TopicChoice, TopicChoices } from './teaching'

const MAX_LIKELIEST = 5
const MAX_EXCERPT_LENGTH = 200

/**
 * A policy is only ever answered by an FAQ entry, so staff choose that entry instead. The other topics that are
 * left out have no answer of their own.
 */
function canBeChosen({ key }: Topic): boolean {
  return !isIn(key, 'policy') && !['yes', 'no', 'more', 'offSubject'].includes(key)
}

function builtInGroupOf(key: string): string {
  if (isAboutProduct(key)) return 'About a product that the visitor names'
  if (isIn(key, 'notOurs')) return 'What we do not deal in'
  return isIn(key, 'smallTalk') ? 'Greetings' : 'About the company'
}

function excerptOf(topic: Topic): string {
  if (topic.kind === 'built-in') return builtInGroupOf(topic.key)
  const [place, answer = ''] =
    topic.kind === 'faq' ? ['FAQ', topic.entry.answer] : ['Guide', findGuideEntryById(topic.entryId)?.answer]
  return `${place}: ${answer.slice(0, MAX_EXCERPT_LENGTH)}`
}

function groupsOf(topics: Topic[]): TopicChoices['groups'] {
  const subjects = new Map(listGuideEntries().map(({ id, subject }) => [guideTopicKey(id), subject]))
  const subjectTitles = new Map(Object.entries(GUIDE_SUBJECTS))
  const groups = new Map<string, TopicChoice[]>()
  for (const { kind, key, titles } of topics) {
    const group = {
      faq: 'FAQ',
      guide: `Guide: ${subjectTitles.get(subjects.get(key) ?? '') ?? 'Other'}`,
      'built-in': builtInGroupOf(key),
    }[kind]
    groups.set(group, [...(groups.get(group) ?? []), { key, title: titles.en }])
  }
  return [...groups]
    .map(([title, topics]) => ({ title, topics }))
    .sort((a, b) => a.title.localeCompare(b.title))
}

/** `first` goes before the topics that the assistant finds likely, with its note in place of an excerpt. */
export async function topicChoicesFor(
  question: string,
  first: { key: string | null; note: string },
): Promise<TopicChoices> {
  const { subject, suggestions } = await previewAnswer(question)
  const index = await readTopicIndex()
  const faqByPolicy = generalFaqEntries(index)
  const topicFor = (key: string | null | undefined): Topic | undefined => {
    const entry = isIn(key, 'policy') ? faqByPolicy.get(key) : undefined
    return findTopic(entry ? faqTopicKey(entry.question) : (key ?? null))
  }
  const ranked = [
    first.key,
    subject.topicKey,
    ...suggestions.map((title) => findTopicByTitle(title)?.key),
    ...rankTopics(index, question).map(({ key }) => key),
  ].flatMap((key) => topicFor(key) ?? [])
  const likeliest = [...new Set(ranked)].filter(canBeChosen).slice(0, MAX_LIKELIEST)
  return {
    likeliest: likeliest.map((topic) => ({
      key: topic.key,
      title: topic.titles.en,
      note: topic === topicFor(first.key) ? first.note : excerptOf(topic),
    })),
    groups: groupsOf(listTopics().filter((topic) => canBeChosen(topic) && !likeliest.includes(topic))),
  }
}
