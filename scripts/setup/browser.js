import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { attempt, run } from './run.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** Keep the browser from calling its maker while it runs the tests. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
]

/** @returns {Promise<string | undefined>} CHROMIUM_PATH, else a browser on PATH, else Playwright's own */
export async function findBrowser() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  const { chromium } = await import('@playwright/test')
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file))
}

/** @param {string | undefined} browser */
function starts(browser) {
  return browser !== undefined && spawnSync(browser, ['--version']).status === 0
}

export async function installBrowserIfNeeded() {
  if (await findBrowser()) return
  console.log('Installing a browser for the tests.')
  // Playwright's download can succeed and still lack system libraries.
  if (attempt('npx playwright install --no-shell chromium') && starts(await findBrowser())) return

  const asRoot = process.getuid?.() === 0 ? '' : 'sudo '
  run(`${asRoot}apt-get update -qq`)
  run(`${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium`)
}
