// Loaded by the Vite dev server, and again whenever a module below it changes.
import { frontLayer } from './front-layer'
import { openDataFolder } from './start-up'

await openDataFolder()

export const handle = frontLayer
