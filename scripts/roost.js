#!/usr/bin/env node
import { existsSync } from 'node:fs'

const cli = new URL('../build/server/cli.js', import.meta.url)
if (!existsSync(cli)) {
  console.error('roost: not built yet. Run npm run build.')
  process.exit(1)
}

// Before anything loads React, and whatever the environment says: the build is a production one.
process.env.NODE_ENV = 'production'
await import(cli.href)
