// Programs written against the first release do not know `{years}`, so the API gives the number in its place.
import { mapStrings, readStoredCompany } from './company.server'
import { fillPlaceholders } from './placeholders.server'

const YEARS = '{years}'

export function withYearsSpelt<Texts>(texts: Texts): Texts {
  const years = fillPlaceholders(YEARS, readStoredCompany())
  return mapStrings(texts, (text) => text.replaceAll(YEARS, years))
}

/** A line that is sent back as it was read keeps the placeholder that it has in `stored`. */
export function withYearsKept<Changes>(changes: Changes, stored: object): Changes {
  const years = fillPlaceholders(YEARS, readStoredCompany())
  const originals = new Map<string, string>()
  mapStrings(stored, (text) => {
    for (const line of text.split('\n'))
      if (line.includes(YEARS)) originals.set(line.replaceAll(YEARS, years), line)
    return text
  })
  return mapStrings(changes, (text) => text.replace(/[^\n]+/g, (line) => originals.get(line) ?? line))
}
