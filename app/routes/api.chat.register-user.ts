import { registrationSchema } from '~/features/chat/chat-schema'
import { visitorJson } from '~/features/chat/visitors.server'
import { PRIVATE } from '~/http/cache-policy'
import { acceptVisit } from '~/http/chat.server'
import { jsonEndpoint, readJson } from '~/http/json.server'

const endpoint = jsonEndpoint({
  async POST({ request }) {
    const { visitor, cookie } = await acceptVisit(request, await readJson(request, registrationSchema))
    return Response.json(visitorJson(visitor), { status: 201, headers: { ...PRIVATE, 'Set-Cookie': cookie } })
  },
})

export { endpoint as loader, endpoint as action }
