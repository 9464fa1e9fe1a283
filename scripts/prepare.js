// npm runs this before it packs Roost or installs it from git, which is when the package needs its build.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from './setup/run.js'
import { buildIfNeeded } from './setup/up-to-date.js'

// An install without the development dependencies cannot build.
if (existsSync(join(projectRoot, 'node_modules/@remix-run/dev'))) buildIfNeeded()
