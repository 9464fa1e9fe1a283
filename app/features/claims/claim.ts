export const CLAIM_SECTIONS = [
  'Company details',
  'Legal pages',
  'Home page',
  'About page',
  'Questions and answers',
  'Categories',
  'Search engines and shared links',
] as const
export type ClaimSection = (typeof CLAIM_SECTIONS)[number]

/** Gives the texts that Remove All would take. */
export function optionalAmong(claims: Claim[]): Claim[] {
  return claims.filter(({ state, isOptional }) => state === 'open' && isOptional)
}

/** An entry is one text, or a row of texts such as a question with its answer. */
export type Entry = string | number | Record<string, string>

/** A claim is a supplied text that states a fact about the company. */
export type Claim = {
  key: string
  section: ClaimSection
  label: string
  shownOn: string
  /** These lines are the text as visitors read it. */
  lines: string[]
  imageUrl?: string
  state: 'open' | 'confirmed' | 'removed'
  /** A dummy cannot be true of any company, as a made-up phone number cannot. */
  isDummy: boolean
  isRemovable: boolean
  /** Remove All takes this text. It leaves the company's details, such as its state and hours, to be checked. */
  isOptional: boolean
  /** These lines stand in for a removed text that a page cannot do without. */
  replacement: string[]
  /** The claim is edited on this other screen. Without one, `fields` are edited on the list's own. */
  editPath?: string
  fields: Record<string, string>
}
