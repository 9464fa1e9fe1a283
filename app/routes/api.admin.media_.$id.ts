import { deleteMedia, findMedia } from '~/features/media/library.server'
import { jsonDeleted, jsonEndpoint } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'
import { throwNotFound } from '~/lib/errors'

const endpoint = jsonEndpoint({
  GET: ({ params }) => Response.json(findMedia(idParameter(params)) ?? throwNotFound('Media item')),
  async DELETE({ params }) {
    await deleteMedia(idParameter(params))
    return jsonDeleted('Media item')
  },
})

export { endpoint as loader, endpoint as action }
