type Internal = { isSample: boolean; deletedAt?: string | null }

/** A record without the columns that are ours alone, and so no part of the API. */
export function recordJson<Row extends Internal>({
  isSample,
  deletedAt,
  ...shown
}: Row): Omit<Row, keyof Internal> {
  return shown
}
