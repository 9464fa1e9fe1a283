import { vitePlugin as remix } from '@remix-run/dev'
import { defineConfig, type Rollup } from 'vite'
import remixConfig from './remix.config.js'
import { aliases } from './scripts/vite/aliases'
import { devFrontLayer } from './scripts/vite/dev-front-layer'
import { icons } from './scripts/vite/icons'
import { pruneRadixCss } from './scripts/vite/prune-radix-css'
import { serverEntries } from './scripts/vite/server-entries'

const onwarn: Rollup.WarningHandlerWithDefault = (warning, warn) => {
  // An API route has no code for the browser.
  if (warning.code !== 'EMPTY_BUNDLE') warn(warning)
}

export default defineConfig(({ command }) => ({
  plugins: [
    icons(),
    devFrontLayer(),
    remix(remixConfig),
    serverEntries({
      index: 'app/server/entry.ts',
      cli: 'app/cli/main.ts',
      'import-worker': 'app/features/product-import/worker/entry.server.ts',
    }),
  ],
  resolve: { alias: aliases },
  css: { postcss: { plugins: [pruneRadixCss()] } },
  // remix-serve would mark a built copy of public/ immutable for a year.
  build: { copyPublicDir: false, assetsInlineLimit: 0, rollupOptions: { onwarn } },
  // Bundled, so that the server loads only the parts that it uses.
  ssr: { noExternal: command === 'build' ? [/^@radix-ui\//, 'radix-ui', 'remix-utils'] : [] },
}))
