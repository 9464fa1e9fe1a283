import { vitePlugin as remix } from '@remix-run/dev'
import { defineConfig, type Rollup } from 'vite'
import remixConfig from './remix.config.js'
import { aliases } from './scripts/vite/aliases'
import { compressAssets } from './scripts/vite/compress-assets'
import { devFrontLayer } from './scripts/vite/dev-front-layer'
import { fetchBeforeImport } from './scripts/vite/fetch-before-import'
import { icons } from './scripts/vite/icons'
import { pruneRadixCss } from './scripts/vite/prune-radix-css'
import { publicChunks } from './scripts/vite/public-chunks'
import { publicManifest } from './scripts/vite/public-manifest'
import { serverEntries } from './scripts/vite/server-entries'

/** These packages load at every start. Bundled, with only the parts in use, they take less time and memory. */
const BUNDLED = [
  /^(@radix-ui|@conform-to)\//,
  /^(radix-ui|remix-utils|drizzle-orm|zod|libphonenumber-js|parse5|entities)$/,
]

const onwarn: Rollup.WarningHandlerWithDefault = (warning, warn) => {
  // An API route has no code for the browser.
  if (warning.code !== 'EMPTY_BUNDLE') warn(warning)
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    icons(),
    devFrontLayer(),
    remix(remixConfig),
    publicChunks(),
    publicManifest(),
    fetchBeforeImport(),
    compressAssets(),
    serverEntries({
      index: 'app/server/entry.ts',
      cli: 'app/cli/main.ts',
      'import-worker': 'app/features/product-import/worker/entry.server.ts',
      'html-child': 'app/features/rich-text/child/entry.server.ts',
      'image-child': 'app/features/media/child-entry.server.ts',
    }),
  ],
  resolve: { alias: aliases },
  css: { postcss: { plugins: [pruneRadixCss()] } },
  build: {
    // Terser builds more slowly than esbuild, but makes every page's scripts 4 KB smaller.
    minify: isSsrBuild ? false : 'terser',
    // remix-serve would mark a built copy of public/ immutable for a year.
    copyPublicDir: false,
    assetsInlineLimit: 0,
    // The editor is just over Vite's 500 kB. Only staff load it, and their form works until it arrives.
    chunkSizeWarningLimit: 550,
    rollupOptions: { onwarn },
  },
  ssr: { noExternal: command === 'build' ? BUNDLED : [] },
}))
