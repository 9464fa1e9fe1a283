import type { ClaimSection, Entry } from './claim'

/** A source is a place in the settings that holds supplied entries: a list, or a field, which holds one or none. */
export type Source = {
  /** The id is the place's name in its document, such as `company.faq`. */
  id: string
  section: ClaimSection
  label: string
  shownOn: string
  supplied: Entry[]
  isList?: boolean
  isDummy?: boolean
  /** The fact is one of the company's details, which may well be true as supplied. */
  isDetail?: boolean
  editPath?: string
  imageUrl?: string
  /** A field takes this value when its supplied one is removed. */
  replacement?: string
  read: () => Entry[]
  /** Call this inside a transaction. It is absent where the site cannot do without the fact. */
  write?: (entries: Entry[]) => void
  /** Words an entry for the list, where its stored form would not read well. */
  describe?: (entry: Entry) => string[]
}

type Field = {
  supplied: string | number
  replacement?: string
  read: () => string | number
  write: (value: Entry) => void
}

/** Presents a field as a list of one entry. Only a field with a replacement can be emptied. */
export function asEntries({
  supplied,
  replacement,
  read,
  write,
}: Field): Pick<Source, 'supplied' | 'replacement' | 'read' | 'write'> {
  return {
    supplied: [supplied],
    replacement,
    read: () => [read()].filter((value) => value !== replacement),
    write: replacement === undefined ? undefined : ([value = replacement]) => write(value),
  }
}
