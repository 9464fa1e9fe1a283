import { type Plugin, transformWithEsbuild } from 'vite'

/**
 * V8 keeps a module's source in memory, at two bytes a character if a single one is beyond Latin-1.
 * Names stay as they are, for stack traces.
 */
export function compactServer(): Plugin {
  return {
    name: 'roost:compact-server',
    apply: (_config, { isSsrBuild }) => isSsrBuild === true,
    renderChunk: {
      order: 'post',
      async handler(source, { fileName }) {
        const options = {
          minifyWhitespace: true,
          lineLimit: 200,
          charset: 'ascii',
          legalComments: 'none',
        } as const
        const { code } = await transformWithEsbuild(source, fileName, options)
        // What is left is in regular expressions, which esbuild does not rewrite.
        return code.replace(
          /(?<!\\)[\u0080-\uffff]/g,
          (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
        )
      },
    },
  }
}
