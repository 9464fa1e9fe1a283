import { fileURLToPath } from 'node:url'

export const aliases: Record<string, string> = {
  '~db': fileURLToPath(new URL('../../db', import.meta.url)),
  '~': fileURLToPath(new URL('../../app', import.meta.url)),
}
