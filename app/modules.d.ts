/** The path data of a Tabler outline icon, for `<Icon>`. */
declare module 'icon:*' {
  const path: string
  export default path
}

declare module 'virtual:remix/server-build' {
  import type { ServerBuild } from '@remix-run/node'
  export const assets: ServerBuild['assets']
  export const routes: ServerBuild['routes']
}

declare module '@remix-run/serve/dist/cli.js'
