import { callBackSchema } from '~/features/chat/chat-schema'
import { acceptCallBack } from '~/http/chat.server'
import { jsonCreated, jsonEndpoint, readJson } from '~/http/json.server'

const endpoint = jsonEndpoint({
  async POST({ request }) {
    const { messageId } = await readJson(request, callBackSchema)
    return jsonCreated(await acceptCallBack(request, messageId))
  },
})

export { endpoint as loader, endpoint as action }
