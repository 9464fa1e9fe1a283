// A full stop ends a sentence only before a space, so that "2.5" and "example.com" stay whole.
const SENTENCE_END = /(?<!\b(?:rs|no|dr|mr|approx|e\.g|i\.e)|रु|రూ|^\s*\d)[.!?।]["”’)*]*\s+(?=\S)|\n\s*(?=\S)/i

/** Cuts the finished sentences, with the space after each, from the start of a growing text. */
export function takeSentences(text: string): { sentences: string[]; rest: string } {
  const sentences: string[] = []
  let rest = text
  for (let end = SENTENCE_END.exec(rest); end; end = SENTENCE_END.exec(rest)) {
    sentences.push(rest.slice(0, end.index + end[0].length))
    rest = rest.slice(end.index + end[0].length)
  }
  return { sentences, rest }
}

/** Replies are shown as text, where Markdown's marks would be litter. */
export function withoutMarkdown(sentence: string): string {
  return sentence.replace(/^[*-] /, '• ').replace(/^#+ |\*+|`+/g, '')
}
