import { listChatMessages, listChatUsers } from '~/features/chat/history.server'
import { jsonEndpoint, jsonList } from '~/http/json.server'
import { readListQuery } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET({ request }) {
    const { search, range } = readListQuery(request)
    return jsonList(listChatUsers(search, range), (user) => ({
      ...user,
      chatHistory: listChatMessages(user.id),
    }))
  },
})

export { endpoint as loader, endpoint as action }
