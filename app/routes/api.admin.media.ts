import { listMedia } from '~/features/media/library.server'
import { storeUpload } from '~/features/media/store-upload.server'
import { jsonCreated, jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'
import { readMediaKind, readUpload } from '~/http/upload.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listMedia(search, range, readMediaKind(request)))
  },
  POST: async ({ request }) =>
    jsonCreated(await storeUpload(await readUpload(request), readMediaKind(request))),
})

export { endpoint as loader, endpoint as action }
