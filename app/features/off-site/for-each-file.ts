const MAX_AT_ONCE = 4
// A file is held in memory several times over while it is encrypted and sent.
const MAX_SMALL_BYTES = 1024 * 1024

async function inLanes<Item>(
  items: Item[],
  lanes: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waiting = [...items].reverse()
  const lane = async (): Promise<void> => {
    try {
      for (let item = waiting.pop(); item; item = waiting.pop()) await work(item)
    } finally {
      waiting.length = 0
    }
  }
  const results = await Promise.allSettled(Array.from({ length: lanes }, lane))
  for (const result of results) if (result.status === 'rejected') throw result.reason
}

/** Works on a few small files at once, and on large ones singly. After a failure, nothing is left running. */
export async function forEachFile<Item extends { size: number }>(
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const isSmall = ({ size }: Item): boolean => size <= MAX_SMALL_BYTES
  await inLanes(items.filter(isSmall), MAX_AT_ONCE, work)
  await inLanes(
    items.filter((item) => !isSmall(item)),
    1,
    work,
  )
}
