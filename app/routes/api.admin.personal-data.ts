import { erasePersonalData, findPersonalData } from '~/features/personal-data/personal-data.server'
import { download } from '~/http/download.server'
import { jsonDeleted, jsonEndpoint } from '~/http/json.server'
import { requiredParameter } from '~/http/query.server'

const endpoint = jsonEndpoint({
  GET: ({ request }) =>
    download(
      JSON.stringify(findPersonalData(requiredParameter(request, 'search')), null, 2),
      'personal-data.json',
    ),
  async DELETE({ request }) {
    await erasePersonalData(requiredParameter(request, 'search'))
    return jsonDeleted('Personal data')
  },
})

export { endpoint as loader, endpoint as action }
