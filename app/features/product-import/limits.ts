export const MEGABYTE = 1024 * 1024

export const FILE_LIMITS = {
  bytes: 10 * MEGABYTE,
  unpackedBytes: 100 * MEGABYTE,
  rows: 20_000,
  /** Room for the header, titles and totals, which do not count as rows. */
  extraRows: 100,
  columns: 500,
} as const
