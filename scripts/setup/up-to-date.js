// Runs before anything is installed, so it uses Node's own modules only.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot, run } from './run.js'

const BUILD_INPUTS = ['app', 'db', 'scripts/vite', 'package-lock.json', 'remix.config.js', 'vite.config.ts']

/**
 * @param {string} path relative to the project
 * @returns {string[]}
 */
function filesIn(path) {
  const absolute = join(projectRoot, path)
  if (statSync(absolute).isFile()) return /\.test\.tsx?$/.test(path) ? [] : [path]
  return readdirSync(absolute)
    .sort()
    .flatMap((name) => filesIn(join(path, name)))
}

/**
 * Contents rather than times, which a checkout or a copy resets.
 * @param {string[]} paths
 */
function digestOf(paths) {
  const hash = createHash('sha256')
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(join(projectRoot, file)))
  return hash.digest('hex')
}

/**
 * @param {string} stampPath kept inside what the step makes, so that it goes when that is deleted
 * @param {string} wanted
 * @param {() => void} step
 */
function unlessStamped(stampPath, wanted, step) {
  const stamp = join(projectRoot, stampPath)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  step()
  writeFileSync(stamp, wanted)
}

export function installIfNeeded() {
  // Native modules are tied to Node's ABI.
  unlessStamped(
    'node_modules/.roost-installed',
    `${digestOf(['package-lock.json'])} ${process.versions.modules}`,
    () => {
      console.log('Installing dependencies. The first time, this can take a few minutes.')
      run('npm ci --include=dev --no-audit --no-fund --loglevel=error', { JOBS: 'max' })
    },
  )
}

export function buildIfNeeded() {
  unlessStamped('build/server/.roost-built', digestOf(BUILD_INPUTS), () => {
    console.log('Building.')
    run('npm run --silent build -- --logLevel warn', { NODE_ENV: 'production' })
  })
}
