export const FIELD_BITS = 7
const CACHE_SIZE = 1 << 16

export type Postings = {
  words: string[]
  wordNumbers: Map<string, number>
  /** By word number: every field in which the word occurs. */
  wordFields: Uint8Array
  /** Each word's run of `position << FIELD_BITS | fields`, and where each run starts. */
  postings: Uint32Array
  postingStarts: Uint32Array
}

export function runningTotals(sizes: number[]): Uint32Array {
  const totals = new Uint32Array(sizes.length + 1)
  for (let at = 0; at < sizes.length; at++) totals[at + 1] = (totals[at] ?? 0) + (sizes[at] ?? 0)
  return totals
}

/** Collects which word occurs in which fields of which product. Products must come in order. */
export class PostingsBuilder {
  private readonly words: string[] = []
  private readonly wordNumbers = new Map<string, number>()
  private readonly counts: number[] = []
  private readonly lastPair: number[] = []
  private readonly numbersByHash = new Int32Array(CACHE_SIZE).fill(-1)
  /** Word number and posting, in turn. */
  private pairs = new Uint32Array(1024)
  private length = 0

  add(word: string, posting: number): void {
    this.record(this.numberOf(word), posting)
  }

  /**
   * Adds a folded text's words of plain Latin letters, which are nearly all, without making a string for each.
   * Stretches with digits or other scripts go to `addOther`.
   */
  addProse(text: string, posting: number, addOther: (stretch: string) => void): void {
    let start = 0
    let hash = 0
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 32
      if (code >= 97 && code <= 122) {
        hash = (Math.imul(hash, 31) + code) | 0
        continue
      }
      if (code >= 128 || (code >= 48 && code <= 57)) {
        const space = text.indexOf(' ', at)
        at = space < 0 ? text.length : space
        addOther(text.slice(start, at))
      } else if (at > start) {
        this.record(this.numberAt(text, start, at, hash & (CACHE_SIZE - 1)), posting)
      }
      start = at + 1
      hash = 0
    }
  }

  finish(): Postings {
    const { words, wordNumbers, pairs } = this
    const postingStarts = runningTotals(this.counts)
    const next = postingStarts.slice()
    const postings = new Uint32Array(this.length / 2)
    const wordFields = new Uint8Array(words.length)
    for (let at = 0; at < this.length; at += 2) {
      const number = pairs[at] ?? 0
      const posting = pairs[at + 1] ?? 0
      const place = next[number] ?? 0
      postings[place] = posting
      next[number] = place + 1
      wordFields[number] = (wordFields[number] ?? 0) | (posting & ((1 << FIELD_BITS) - 1))
    }
    return { words, wordNumbers, wordFields, postings, postingStarts }
  }

  private numberAt(text: string, start: number, end: number, slot: number): number {
    const cached = this.numbersByHash[slot] ?? -1
    const word = cached < 0 ? '' : (this.words[cached] ?? '')
    let isSame = word.length === end - start
    for (let at = 0; isSame && at < word.length; at++)
      isSame = word.charCodeAt(at) === text.charCodeAt(start + at)
    return isSame ? cached : (this.numbersByHash[slot] = this.numberOf(text.slice(start, end)))
  }

  private numberOf(word: string): number {
    let number = this.wordNumbers.get(word)
    if (number === undefined) {
      number = this.words.push(word) - 1
      this.wordNumbers.set(word, number)
      this.counts.push(0)
      this.lastPair.push(-1)
    }
    return number
  }

  private record(number: number, posting: number): void {
    const last = this.lastPair[number] ?? -1
    const earlier = last < 0 ? -1 : (this.pairs[last + 1] ?? 0)
    if (earlier >> FIELD_BITS === posting >> FIELD_BITS) {
      this.pairs[last + 1] = earlier | posting
      return
    }
    if (this.length === this.pairs.length) {
      const larger = new Uint32Array(this.length * 2)
      larger.set(this.pairs)
      this.pairs = larger
    }
    this.lastPair[number] = this.length
    this.counts[number] = (this.counts[number] ?? 0) + 1
    this.pairs[this.length++] = number
    this.pairs[this.length++] = posting
  }
}
