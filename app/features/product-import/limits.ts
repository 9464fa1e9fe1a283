export const MEGABYTE = 1024 * 1024

export const FILE_LIMITS = {
  bytes: 10 * MEGABYTE,
  unpackedBytes: 100 * MEGABYTE,
  rows: 20_000,
  /** Room for the header, titles and totals, which do not count as rows. */
  extraRows: 100,
  columns: 500,
} as const

/** The most characters that a product's fields hold. */
export const FIELD_LIMITS = {
  name: 200,
  code: 64,
  category: 100,
  composition: 1000,
  make: 120,
  packaging: 200,
  badge: 60,
  shortDescription: 500,
  description: 20_000,
  listEntries: 50,
  listEntry: 500,
  specificationLabel: 120,
  specificationValue: 500,
  instructions: 5000,
  warning: 5000,
  storageInstructions: 5000,
  url: 500,
  rating: 5,
} as const
