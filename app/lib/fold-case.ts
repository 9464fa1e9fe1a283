/** The form in which two texts are the same text: one letter case, one Unicode spelling, single spaces. */
export function foldCase(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\u200c|\u200d/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}
