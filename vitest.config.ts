import { defineConfig } from 'vitest/config'
import { aliases } from './scripts/vite/aliases'
import { icons } from './scripts/vite/icons'

export default defineConfig({
  plugins: [icons()],
  resolve: { alias: aliases },
  test: {
    include: ['{app,db,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: ['scripts/testing/fail-on-console-error.ts'],
    testTimeout: 30_000,
  },
})
