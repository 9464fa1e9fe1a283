import { findChatUser, listChatMessages } from '~/features/chat/history.server'
import { jsonEndpoint } from '~/http/json.server'
import { idParameter } from '~/http/record-id.server'
import { throwNotFound } from '~/lib/errors'

const endpoint = jsonEndpoint({
  GET: ({ params }) =>
    Response.json(listChatMessages((findChatUser(idParameter(params)) ?? throwNotFound('Chat user')).id)),
})

export { endpoint as loader, endpoint as action }
