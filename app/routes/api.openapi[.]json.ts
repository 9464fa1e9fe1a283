import { jsonEndpoint } from '~/http/json.server'

let document: object | undefined

const endpoint = jsonEndpoint({
  async GET() {
    document ??= (await import('~/http/openapi/document.server')).openApiDocument()
    return Response.json(document)
  },
})

export { endpoint as loader, endpoint as action }
