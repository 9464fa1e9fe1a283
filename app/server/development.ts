// Loaded by the Vite dev server, and again whenever a module below it changes.
import { frontLayer } from './front-layer'
import { prepareToServe } from './start-up'

await prepareToServe()

export const handle = frontLayer()
