// A language's word classes, made ready for look-up.
import { foldForSearch } from '~/features/search/normalise'
import type { Language, WordClass } from './languages/language'

type Slot = { words: Set<string>; stems: string[]; endings: string[] }
export type Entry = { slots: Slot[]; wordClass: WordClass }
export type Lexicon = {
  keyOf: (word: string) => string
  /** Entries by the first two letters of their first word; those known by an ending are under "*". */
  entries: Map<string, Entry[]>
}

const EVENED: Record<string, string> = {
  ...{ ee: 'i', oo: 'u', ph: 'f', w: 'v', z: 'j' },
  ...{ 'ी': 'ि', 'ू': 'ु', 'ీ': 'ి', 'ూ': 'ు', 'ే': 'ె', 'ో': 'ొ', ళ్ళ: 'ళ్ల' },
}

/** One key for the ways a Hindi or Telugu word gets written: keede and kide, mandhu and mandu, नहीं and नही. */
export function evenOut(word: string): string {
  if (/^[a-z]{1,3}$/.test(word)) return word
  return word
    .replace(/ee|oo|ph|[wz]|ी|ू|ీ|ూ|ే|ో|ళ్ళ/g, (letters) => EVENED[letters] ?? letters)
    .replace(/(?<=[bcdgjkst])h+/g, '')
    .replace(/([a-z])\1+/g, '$1')
    .replace(/ं$/, '')
}

function toSlot(choices: string, keyOf: Lexicon['keyOf']): Slot {
  const words = choices.split('|')
  return {
    words: new Set(words.filter((word) => !word.includes('*')).map(keyOf)),
    stems: words.filter((word) => word.endsWith('*')).map((word) => keyOf(word).slice(0, -1)),
    endings: words.filter((word) => word.startsWith('*')).map((word) => word.slice(1)),
  }
}

export function compileLexicon(words: Language['words'], keyOf: Lexicon['keyOf']): Lexicon {
  const entries = new Map<string, Entry[]>()
  for (const [wordClass, list] of Object.entries(words) as [WordClass, string][]) {
    for (const phrase of foldForSearch(list).split(' ').filter(Boolean)) {
      const slots = phrase.split('_').map((choices) => toSlot(choices, keyOf))
      const starts = slots
        .slice(0, 1)
        .flatMap((slot) => [...slot.words, ...slot.stems, ...slot.endings.map(() => '*')])
      for (const start of new Set(starts.map((key) => key.slice(0, 2))))
        entries.set(start, [...(entries.get(start) ?? []), { slots, wordClass }])
    }
  }
  return { keyOf, entries }
}

function fits({ words, stems, endings }: Slot, key: string | undefined): boolean {
  if (key === undefined) return false
  return (
    words.has(key) || stems.some((stem) => key.startsWith(stem)) || endings.some((end) => key.endsWith(end))
  )
}

/** The entries that begin at `start`. */
export function entriesAt({ entries }: Lexicon, keys: string[], start: number): Entry[] {
  const candidates = [...(entries.get(keys[start]?.slice(0, 2) ?? '') ?? []), ...(entries.get('*') ?? [])]
  return candidates.filter(({ slots }) => slots.every((slot, step) => fits(slot, keys[start + step])))
}
