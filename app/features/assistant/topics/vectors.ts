// TF-IDF: a text as a vector of length 1, in which rare features count most.
import type { Features } from './text-features'

export type Vocabulary = {
  ids: Map<string, number>
  /** By feature id, the number of texts that have it. */
  counts: number[]
  textCount: number
}
export type Vector = { ids: Int32Array; values: Float32Array }

export function emptyVocabulary(): Vocabulary {
  return { ids: new Map(), counts: [], textCount: 0 }
}

/**
 * Counts the texts' features. Their vectors still need `weigh`, once all texts are counted. They share two buffers,
 * because thousands of small ones would leave the process's memory in pieces.
 */
export function addTexts(vocabulary: Vocabulary, texts: Features[]): Vector[] {
  const size = texts.reduce((sum, features) => sum + features.size, 0)
  const [ids, values] = [new Int32Array(size), new Float32Array(size)]
  let end = 0
  vocabulary.textCount += texts.length
  return texts.map((features) => {
    const start = end
    for (const [feature, weight] of features) {
      const id = vocabulary.ids.get(feature) ?? vocabulary.ids.size
      vocabulary.ids.set(feature, id)
      vocabulary.counts[id] = (vocabulary.counts[id] ?? 0) + 1
      ids[end] = id
      values[end++] = weight
    }
    return { ids: ids.subarray(start, end), values: values.subarray(start, end) }
  })
}

export function textsWith({ ids, counts }: Vocabulary, feature: string): number {
  return counts[ids.get(feature) ?? -1] ?? 0
}

export function rarityAt({ textCount }: Vocabulary, count: number): number {
  return Math.log((textCount + 1) / (count + 1)) + 1
}

export function weigh(vocabulary: Vocabulary, { ids, values }: Vector): void {
  ids.forEach((id, at) => (values[at] = (values[at] ?? 0) * rarityAt(vocabulary, vocabulary.counts[id] ?? 0)))
  const length = Math.hypot(...values)
  values.forEach((value, at) => (values[at] = value / length))
}

/** Features that no text had still count in the length, so that a text about something else is near nothing. */
export function weightsOf(vocabulary: Vocabulary, features: Features): Features {
  const weights = [...features].map(
    ([feature, weight]) => [feature, weight * rarityAt(vocabulary, textsWith(vocabulary, feature))] as const,
  )
  const length = Math.hypot(...weights.map(([, weight]) => weight))
  return new Map(weights.map(([feature, weight]) => [feature, weight / length]))
}

export function vectorOf(vocabulary: Vocabulary, features: Features): Vector {
  const known = [...weightsOf(vocabulary, features)].filter(([feature]) => vocabulary.ids.has(feature))
  return {
    ids: Int32Array.from(known, ([feature]) => vocabulary.ids.get(feature) ?? 0),
    values: Float32Array.from(known, ([, weight]) => weight),
  }
}
