import { storeUpload } from '~/features/media/store-upload.server'
import { jsonEndpoint } from '~/http/json.server'
import { readMediaKind, readUpload } from '~/http/upload.server'

const endpoint = jsonEndpoint({
  async POST({ request }) {
    const upload = await readUpload(request)
    return Response.json(await storeUpload(upload, readMediaKind(request) ?? 'image'))
  },
})

export { endpoint as loader, endpoint as action }
