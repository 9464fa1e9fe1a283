import { untilChanged } from '~db/freshness'
import { readPreference } from '~db/preferences'
import type { WordListEntry } from './word-list'

/** The same array until staff change it, so that it is compiled once. */
export const readStaffWords = untilChanged(
  ['site'],
  () => readPreference('search-words', { entries: [] as WordListEntry[] }).entries,
)
