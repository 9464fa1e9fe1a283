import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { openDatabase } from './connection'
import { migrate } from './migrate'
import { insertSampleContent } from './sample/insert-sample-content'
import { insertStandardCategories } from './standard-categories'

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'roost.db')
}

/** Opens the data folder's database, creating or upgrading it as needed. */
export async function prepareDatabase(options: { dataDir: string; sampleContent: boolean }): Promise<void> {
  // The folder holds visitors' names and numbers.
  mkdirSync(options.dataDir, { recursive: true, mode: 0o700 })
  openDatabase(databaseFile(options.dataDir))
  await migrate(() => {
    insertStandardCategories()
    if (options.sampleContent) insertSampleContent()
  })
}
