import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url))

/**
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, env = {}) {
  const options = { cwd: projectRoot, env: { ...process.env, ...env }, shell: true }
  return spawnSync(command, { ...options, stdio: 'inherit' }).status === 0
}

/**
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  if (attempt(command, env)) return
  console.error(`roost: "${command}" failed`)
  process.exit(1)
}
