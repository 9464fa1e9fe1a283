// Runs a module of ours unbuilt, as a worker thread must in development and unit tests.
import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

/** @type {{ module: typeof import('./aliases') }} */
const { module } = await runnerImport(fileURLToPath(new URL('aliases.ts', import.meta.url)))
await runnerImport(process.argv[2] ?? '', { resolve: { alias: module.aliases } })
