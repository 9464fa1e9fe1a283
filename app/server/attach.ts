import { subscribe } from 'node:diagnostics_channel'
import type { RequestListener, Server } from 'node:http'
import { frontLayer } from './front-layer'
import { manageLifecycle } from './lifecycle'

type ExpressApp = RequestListener & { _router: { stack: { name: string }[] } }

/** remix-serve has no hook for middleware, so we take its server from Node as it starts to listen. */
export function attachToRemixServe(): void {
  const nativeGlobals = { fetch, File, FormData, Headers, Request, Response }
  let isAttached = false

  subscribe('tracing:net.server.listen:asyncStart', (message) => {
    if (isAttached) return
    const { server } = message as { server: Server }
    const [app] = server.listeners('request') as ExpressApp[]
    if (!app) return

    // Its logger prints query strings, and its polyfills differ from what development and tests run on.
    app._router.stack = app._router.stack.filter((layer) => layer.name !== 'logger')
    Object.assign(globalThis, nativeGlobals)

    server.removeAllListeners('request')
    server.on('request', (request, response) => frontLayer(request, response, () => app(request, response)))
    // Its banner's listener is added just after this message. The others are Node's own, and must stay.
    process.nextTick(() => {
      const banner = server.listeners('listening').find((listener) => listener.name === 'onListen')
      if (banner) server.off('listening', banner as () => void)
      manageLifecycle(server)
    })
    isAttached = true
  })

  subscribe('http.server.request.start', () => {
    if (isAttached) return
    console.error('roost: the front layer could not attach on this version of Node; refusing to serve')
    process.exit(1)
  })
}
