import { defineConfig } from 'vitest/config'
import { aliases } from './scripts/vite/aliases'

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ['{app,db,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: ['scripts/testing/fail-on-console-error.ts'],
    testTimeout: 30_000,
  },
})
