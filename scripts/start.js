import { buildIfNeeded, installIfNeeded } from './setup/up-to-date.js'

installIfNeeded()
buildIfNeeded()

// In this process, so that signals reach the server.
process.argv.splice(2, 0, 'serve')
await import('./roost.js')
