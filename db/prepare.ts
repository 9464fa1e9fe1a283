import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { openDatabase } from './connection'
import { migrate } from './migrate'
import { insertSampleContent } from './sample/insert-sample-content'
import { insertStandardCategories } from './standard-categories'

export const DATABASE_FILE = 'roost.db'

type Options = { dataDir: string; sampleContent: boolean; beforeUpgrade?: () => Promise<void> }

export function makeDataFolder(dataDir: string): void {
  // It holds visitors' names and numbers.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
}

/** Opens the data folder's database, creating or upgrading it as needed. */
export async function prepareDatabase({ dataDir, sampleContent, beforeUpgrade }: Options): Promise<void> {
  makeDataFolder(dataDir)
  openDatabase(join(dataDir, DATABASE_FILE))
  await migrate({
    beforeUpgrade,
    fillNewDatabase() {
      insertStandardCategories()
      if (sampleContent) insertSampleContent()
    },
  })
}
