import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'
import type { Plugin } from 'vite'

const ASSETS = 'build/client/assets'

/** Writes a .br and a .gz beside each script and stylesheet, at levels too slow for a request to wait on. */
export function compressAssets(): Plugin {
  return {
    name: 'roost:compress-assets',
    // The server is built last, and Remix writes its manifest into the assets as it does so.
    apply: (_config, { command, isSsrBuild }) => command === 'build' && isSsrBuild === true,
    async closeBundle() {
      const names = (await readdir(ASSETS)).filter((name) => /\.(js|css)$/.test(name))
      await Promise.all(
        names.map(async (name) => {
          const file = join(ASSETS, name)
          const content = await readFile(file)
          await writeFile(`${file}.br`, await promisify(brotliCompress)(content))
          await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }))
        }),
      )
    },
  }
}
