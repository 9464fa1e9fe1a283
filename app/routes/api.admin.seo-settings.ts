import { seoChangesSchema } from '~/features/seo/seo-schema'
import { readSeoSettings, saveSeoSettings } from '~/features/seo/seo-settings.server'
import { jsonEndpoint, readJson } from '~/http/json.server'

const endpoint = jsonEndpoint({
  GET: () => Response.json(readSeoSettings()),
  async PUT({ request }) {
    await saveSeoSettings(await readJson(request, seoChangesSchema))
    return Response.json(readSeoSettings())
  },
})

export { endpoint as loader, endpoint as action }
