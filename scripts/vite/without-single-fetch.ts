import type { Plugin } from 'vite'

const ID = '\0no-turbo-stream'

/** Remix ships the decoder for single fetch to every browser, although remix.config.js has that off. */
export function withoutSingleFetch(): Plugin {
  return {
    name: 'roost:without-single-fetch',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    enforce: 'pre',
    resolveId: (source, importer) =>
      source === 'turbo-stream' && importer?.includes('@remix-run/react/') ? ID : undefined,
    load: (id) =>
      id === ID ? 'export function decode() { throw new Error("Single fetch is off") }' : undefined,
  }
}
