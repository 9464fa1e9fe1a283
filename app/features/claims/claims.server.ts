// A claim is open while its supplied wording is still in place and the owner has not confirmed it. Edits are never
// recorded: a text that differs from the supplied one is the owner's, whichever screen or call changed it.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { readStoredCompany } from '~/features/company/company.server'
import { citesTooFewYears } from '~/features/company/placeholders.server'
import { fillSeoText } from '~/features/seo/seo.server'
import { ConflictError, InvalidError } from '~/lib/errors'
import { write } from '~db/connection'
import { readPreference, savePreference } from '~db/preferences'
import { categorySources } from './category-sources.server'
import type { Claim, Entry } from './claim'
import { companySources } from './company-sources.server'
import { seoSources } from './seo-sources.server'
import type { Source } from './source.server'

const DECISIONS = 'claims'

/** `position` is the supplied entry's place among the stored ones, or -1. */
type Found = {
  key: string
  source: Source
  entry: Entry
  stored: Entry[]
  position: number
  state: Claim['state']
}

export function listSources(): Source[] {
  return [...companySources(readStoredCompany()), ...categorySources(), ...seoSources()]
}

/** The key depends on the wording, so that a text which a later version rewords is asked about again. */
function keyOf({ id }: Source, entry: Entry): string {
  return `${id}-${createHash('sha256').update(JSON.stringify(entry)).digest('hex').slice(0, 8)}`
}

function findAll(): Found[] {
  const decisions = readPreference<Record<string, Claim['state']>>(DECISIONS, {})
  return listSources().flatMap((source) => {
    const stored = source.read()
    return source.supplied.flatMap((entry): Found[] => {
      const key = keyOf(source, entry)
      const position = stored.findIndex((own) => isDeepStrictEqual(own, entry))
      const found = { key, source, entry, stored, position }
      if (position >= 0) return [{ ...found, state: decisions[key] === 'confirmed' ? 'confirmed' : 'open' }]
      // A removed text can be put back, unless the owner has since written another in its field.
      const hasRoom = source.isList === true || stored.length === 0
      return decisions[key] === 'removed' && hasRoom ? [{ ...found, state: 'removed' }] : []
    })
  })
}

function fieldsOf(entry: Entry): Record<string, string> {
  return typeof entry === 'object' ? entry : { text: String(entry) }
}

function isOptional({ write, isDetail }: Source): boolean {
  return write !== undefined && !isDetail
}

function claimOf({ key, source, entry, state }: Found): Claim {
  const { section, label, shownOn, imageUrl, editPath, replacement, describe } = source
  const linesOf = (shown: Entry): string[] =>
    (describe?.(shown) ?? Object.values(fieldsOf(shown))).map((text) => fillSeoText(text))
  return {
    ...{ key, section, label, shownOn, imageUrl, editPath, state },
    lines: linesOf(entry),
    replacement: replacement ? linesOf(replacement) : [],
    isDummy: source.isDummy ?? false,
    isRemovable: source.write !== undefined,
    isOptional: isOptional(source),
    fields: editPath ? {} : fieldsOf(entry),
  }
}

/** Lists the supplied texts that the owner has not edited. One that visitors are not shown is left out. */
export function listClaims(): Claim[] {
  const company = readStoredCompany()
  return findAll()
    .filter(({ entry }) => !citesTooFewYears(entry, company))
    .map(claimOf)
}

function requireClaim(key: string): Found {
  const found = findAll().find((claim) => claim.key === key)
  if (!found)
    throw new ConflictError('This text was changed after you opened the list, so it is no longer on it.')
  return found
}

function replace({ source, stored, position }: Found, entries: Entry[]): void {
  if (!source.write) throw new InvalidError('The site cannot do without this. Edit it or confirm it.')
  source.write(stored.toSpliced(position, 1, ...entries))
}

function putBack({ source, stored, entry }: Found): void {
  const earlier = source.supplied.slice(0, source.supplied.indexOf(entry))
  const after = stored.findLastIndex((own) => earlier.some((supplied) => isDeepStrictEqual(own, supplied)))
  source.write?.(stored.toSpliced(after + 1, 0, entry))
}

/** Moves a claim to a state. Asking twice changes nothing more. */
export function decideClaim(key: string, state: Claim['state']): Promise<void> {
  return write(() => {
    const claim = requireClaim(key)
    if (claim.state === state) return
    if (claim.state === 'removed' && state === 'confirmed')
      throw new ConflictError('This text was removed after you opened the list. Undo that to bring it back.')
    if (claim.state === 'removed') putBack(claim)
    if (state === 'removed') replace(claim, [])
    savePreference(DECISIONS, { [key]: state })
  })
}

/** Removes every optional text that is still open, as if each had been removed by itself. */
export function removeOptionalClaims(): Promise<void> {
  return write(() => {
    const open = findAll().filter(({ state, source }) => state === 'open' && isOptional(source))
    for (const source of new Set(open.map((claim) => claim.source))) {
      const own = open.filter((claim) => claim.source === source)
      source.write?.(source.read().filter((_, at) => !own.some(({ position }) => position === at)))
    }
    savePreference(DECISIONS, Object.fromEntries(open.map(({ key }) => [key, 'removed'])))
  })
}

/** Replaces a claim with the owner's words. Saving it unchanged confirms it. */
export function editClaim(key: string, fields: Record<string, string>): Promise<void> {
  return write(() => {
    const claim = requireClaim(key)
    if (claim.state === 'removed') throw new ConflictError('This text was removed after you opened it.')
    if (claim.source.editPath) throw new InvalidError('This text is edited on its own screen.')
    const typed = Object.fromEntries(
      Object.keys(fieldsOf(claim.entry)).map((name) => [name, fields[name] ?? '']),
    )
    if (Object.values(typed).includes(''))
      throw new InvalidError('Write your own text, or go back to the list and remove this one.')
    try {
      replace(claim, [typeof claim.entry === 'object' ? typed : (typed.text ?? '')])
    } catch (error) {
      // The error names a field of the profile's form, which this form does not have.
      throw error instanceof InvalidError ? new InvalidError(error.message) : error
    }
    savePreference(DECISIONS, {
      [key]: isDeepStrictEqual(typed, fieldsOf(claim.entry)) ? 'confirmed' : 'open',
    })
  })
}
