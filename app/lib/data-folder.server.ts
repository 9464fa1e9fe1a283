// What DATA_DIR holds of the site, and so what a backup must hold.
import { mkdirSync } from 'node:fs'

export const DATABASE_FILE = 'roost.db'
export const UPLOADS_FOLDER = 'uploads'
export const COOKIE_SECRET_FILE = 'cookie-secret'

export function makeDataFolder(dataDir: string): void {
  // It holds visitors' names and numbers.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
}
