import type { Plugin } from 'vite'
import type * as Development from '../../app/server/development'

/** Gives `npm run dev` the settings, database and front layer of production. */
export function devFrontLayer(): Plugin {
  return {
    name: 'roost:dev-front-layer',
    configureServer(server) {
      // Remix starts further Vite servers of its own, which never listen.
      if (!server.httpServer) return undefined
      const load = async (): Promise<typeof Development> =>
        (await server.ssrLoadModule('/app/server/development.ts')) as typeof Development

      // Returned, so that it runs after Vite's own middleware and before Remix's.
      return () => {
        server.middlewares.use((request, response, next) => {
          load().then(({ handle }) => handle(request, response, next), next)
        })
      }
    },
  }
}
