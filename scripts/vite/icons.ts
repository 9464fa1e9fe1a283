import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'

const PREFIX = 'icon:'

/** Resolves `icon:phone` to the path data of that Tabler outline icon, so that pages ship no icon library. */
export function icons(): Plugin {
  return {
    name: 'roost:icons',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined
      const name = id.slice(PREFIX.length + 1)
      const file = createRequire(import.meta.url).resolve(`@tabler/icons/outline/${name}.svg`)
      const strokes = [...(await readFile(file, 'utf8')).matchAll(/<path d="([^"]+)"/g)]
      // A path that opens with a relative move must start again from the origin.
      const path = strokes.map(([, data = '']) => (data.startsWith('m') ? `M0 0${data}` : data)).join('')
      return `export default ${JSON.stringify(path)}`
    },
  }
}
