import { read, type Reading } from '~/features/assistant/reading'
import { listPosts } from '~/features/blog/posts.server'
import { EVERYTHING } from '~/lib/paging'
import { untilChanged } from '~db/freshness'
import { termsOf } from './terms'

export type Article = { slug: string; title: string; excerpt: string }

const SCORES = { title: 4, tags: 2, summary: 1 }

const TOO_GENERAL = ['#prevent', '#farm']

const readArticles = untilChanged(['blog'], () =>
  listPosts({}, EVERYTHING).items.map(({ slug, title, excerpt, tags, content }) => {
    const headings = [...content.matchAll(/<h[2-4][^>]*>([^<]+)/g)].map(([, heading]) => heading)
    const scores = new Map<string, number>()
    const fields = [
      [[excerpt, ...headings].join(', '), SCORES.summary],
      [tags.join(', '), SCORES.tags],
      [title, SCORES.title],
    ] as const
    for (const [text, score] of fields)
      for (const { keys } of termsOf(read(text))) for (const key of keys) scores.set(key, score)
    return { article: { slug, title, excerpt }, scores }
  }),
)

/** The published article whose title or tags have the question's subject, if it covers half of the question. */
export function findArticle(question: Reading, needs: string[]): Article | null {
  const terms = termsOf(question).filter(
    ({ weight, keys }) => weight === 1 && (keys.length > 2 || !keys.some((key) => TOO_GENERAL.includes(key))),
  )
  // A tag alone will do for someone who asks for advice.
  const least = question.has('learn') ? SCORES.tags : SCORES.title
  let best: { article: Article; total: number } | null = null
  for (const { article, scores } of readArticles()) {
    const hits = terms.map(({ keys }) => Math.max(...keys.map((key) => scores.get(key) ?? 0)))
    const isOnNeed = needs.some((need) => scores.get(`#${need}`) === SCORES.title)
    const covers = hits.some((hit) => hit >= SCORES.tags) && hits.filter(Boolean).length * 2 >= terms.length
    const total = hits.reduce((sum, hit) => sum + hit, isOnNeed ? SCORES.title : 0)
    if ((isOnNeed || covers) && total >= least && total > (best?.total ?? 0)) best = { article, total }
  }
  return best?.article ?? null
}
