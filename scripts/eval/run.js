// The application's modules need Vite for their aliases and `?raw` imports.
import { createServer, createServerModuleRunner } from 'vite'

const server = await createServer({
  configFile: 'vitest.config.ts',
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
try {
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false })
  const { main } = await runner.import('/scripts/eval/main.ts')
  process.exitCode = await main(process.argv.slice(2))
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
} finally {
  await server.close()
}
