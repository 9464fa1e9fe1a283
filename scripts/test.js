import { installBrowserIfNeeded } from './setup/browser.js'
import { run } from './setup/run.js'
import { buildIfNeeded, installIfNeeded } from './setup/up-to-date.js'

installIfNeeded()
await installBrowserIfNeeded()
run('npm run --silent lint')
run('npm run --silent typecheck')
run('npm run --silent test:unit')
buildIfNeeded()
run('npm run --silent test:browser')
