import { readdirSync } from 'node:fs'
import { Validator } from '@seriousme/openapi-schema-validator'
import Ajv from 'ajv/dist/2020.js'
import { test } from '../support/admin'
import { expect } from '../support/test'

/** `api.admin.products_.$id.ts` is /api/admin/products/{id}. */
function pathOf(routeFile) {
  const segments = routeFile.replace(/\.tsx?$/, '').split(/\.(?!\])/)
  return `/${segments.map((segment) => segment.replace(/_$|[[\]]/g, '').replace(/^\$(\w+)/, '{$1}')).join('/')}`
}

const API_PATHS = readdirSync('app/routes')
  .filter((file) => file.startsWith('api.') && file !== 'api.$.ts' && !file.includes('.test.'))
  .map(pathOf)

test('the document is valid OpenAPI, and holds every route with exactly its methods', async ({
  request,
  admin,
}) => {
  const document = await (await request.get('/api/openapi.json')).json()
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true })
  expect(Object.keys(document.paths).sort()).toEqual(API_PATHS.sort())

  for (const [path, operations] of Object.entries(document.paths)) {
    // A method that the route lacks makes it list those that it has.
    const method = ['put', 'patch', 'post'].find((name) => !(name in operations))
    const response = await admin.fetch(path.replace(/\{\w+\}/, '1'), { method })
    expect(response.headers().allow?.toLowerCase().split(', ').sort(), path).toEqual(
      Object.keys(operations).sort(),
    )
  }
})

test('real answers fit the document', async ({ request, admin }) => {
  await request.post('/api/contact', {
    data: { name: 'Sample Farm', email: 'farm@example.com', message: 'Please call me back.' },
  })
  const { paths } = await (await request.get('/api/openapi.json')).json()
  const values = { id: '1', slug: 'thin-egg-shells', search: 'farm@example.com', mobile: '9000000000' }
  const ajv = new Ajv({ strict: false, validateFormats: false })

  const checked = []
  for (const [path, { get }] of Object.entries(paths)) {
    const schema = get?.responses[200].content['application/json']?.schema
    if (!schema) continue
    const required = get.parameters.filter((parameter) => parameter.required && parameter.in === 'query')
    const params = Object.fromEntries(required.map(({ name }) => [name, values[name]]))
    const response = await admin.get(
      path.replace(/\{(\w+)\}/, (_, name) => values[name]),
      { params },
    )
    if (response.status() === 404) continue
    ajv.validate(schema, await response.json())
    expect(ajv.errors, path).toBeNull()
    checked.push(path)
  }
  expect(checked.length).toBeGreaterThan(25)
})
