import type { Server } from 'node:http'
import { closeDatabase } from '~db/connection'
import { settings } from './settings.server'

// Docker kills a container 10 seconds after asking it to stop.
const SHUTDOWN_DEADLINE_MS = 8_000
const SIGNALS = ['SIGTERM', 'SIGINT'] as const

function shutDown(server: Server): void {
  if (!server.listening) return
  server.close(() => {
    closeDatabase()
    process.exit(0)
  })
  // A kept-alive connection that finishes its request would otherwise hold the server open.
  setInterval(() => server.closeIdleConnections(), 50)
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_DEADLINE_MS)
}

function describeListenError(error: NodeJS.ErrnoException): string {
  const { port } = settings()
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use. Stop the other program or set PORT.`
  return `Cannot listen on port ${port}: ${error.message}`
}

/** Replaces remix-serve's banner and its shutdown, which never gives up on a connection. */
export function manageLifecycle(server: Server): void {
  // Longer than a proxy's idle time, so that the proxy never reuses a connection as we close it.
  server.keepAliveTimeout = 125_000
  server.removeAllListeners('listening')
  server.once('error', (error) => {
    console.error(`roost: ${describeListenError(error)}`)
    process.exit(1)
  })
  server.once('listening', () => {
    for (const signal of SIGNALS) process.removeAllListeners(signal).on(signal, () => shutDown(server))
    const { port, siteUrl } = settings()
    const local = `http://localhost:${port}`
    console.log(`Roost is serving ${siteUrl === local ? local : `${siteUrl} at ${local}`}`)
  })
}
