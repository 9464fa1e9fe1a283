// Programs written against a release must keep working. Never alter a release's document to make this pass.
import { readdirSync, readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { listClaims } from '~/features/claims/claims.server'
import { currentYear } from '~/features/company/placeholders.server'
import { read } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

const DOCUMENTS = 'app/http/api/fixtures'

const isRequest = (name) => name.includes(' takes ')
const choicesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema]

/** Lists the places where `wide` refuses something that `narrow` allows. Unknown fields are ignored by both. */
function refusals(wide, narrow, at) {
  return choicesOf(narrow).flatMap((choice) => {
    const attempts = choicesOf(wide).map((option) => refusalsOfChoice(option, choice, at))
    return attempts.find((found) => found.length === 0) ?? attempts[0]
  })
}

function refusalsOfChoice(wide, narrow, at) {
  const holds = {
    type: () => wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer'),
    enum: () => narrow.enum?.every((value) => wide.enum.includes(value)),
    required: () => wide.required.every((name) => narrow.required?.includes(name)),
  }
  for (const rule of ['const', 'format']) holds[rule] = () => wide[rule] === narrow[rule]
  // An answer need only keep its shape, but a request must not meet a tighter limit.
  if (isRequest(at)) {
    holds.pattern = () => wide.format || wide.pattern === narrow.pattern
    for (const rule of ['minimum', 'minLength', 'minItems']) holds[rule] = () => wide[rule] <= narrow[rule]
    for (const rule of ['maximum', 'maxLength', 'maxItems']) holds[rule] = () => wide[rule] >= narrow[rule]
  }

  const inner = (key) => (wide[key] && narrow[key] ? refusals(wide[key], narrow[key], `${at}[]`) : [])
  return [
    ...Object.keys(holds).flatMap((rule) => (rule in wide && !holds[rule]() ? `${at}: ${rule}` : [])),
    ...['items', 'additionalProperties'].flatMap(inner),
    ...Object.entries(wide.properties ?? {}).flatMap(([name, field]) =>
      narrow.properties?.[name] ? refusals(field, narrow.properties[name], `${at}.${name}`) : [],
    ),
  ]
}

function fieldsOf(schema, at) {
  return choicesOf(schema).flatMap(({ properties = {}, items }) => [
    ...(items ? fieldsOf(items, `${at}[]`) : []),
    ...Object.entries(properties).flatMap(([name, field]) => [
      `${at}.${name}`,
      ...fieldsOf(field, `${at}.${name}`),
    ]),
  ])
}

/** Gives the schema of everything that the calls take and give, by a name such as "post /api/contact gives 201". */
function schemasOf({ paths }) {
  const schemas = new Map()
  const add = (name, content = {}) =>
    Object.entries(content).forEach(([type, { schema }]) =>
      schemas.set(schema ? `${name} ${type}` : name, schema ?? {}),
    )
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { parameters, requestBody, responses }] of Object.entries(operations)) {
      const call = `${method} ${path}`
      schemas.set(`${call} takes parameters`, {
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      })
      add(`${call} takes`, requestBody?.content)
      for (const [status, { content }] of Object.entries(responses)) add(`${call} gives ${status}`, content)
    }
  }
  return schemas
}

function breaches(released, today) {
  const current = schemasOf(today)
  return [...schemasOf(released)].flatMap(([name, was]) => {
    const now = current.get(name)
    if (!now) return `${name}: gone`
    const kept = new Set(fieldsOf(now, name))
    const lost = fieldsOf(was, name).filter((field) => !kept.has(field))
    const refused = isRequest(name) ? refusals(now, was, name) : refusals(was, now, name)
    return [...lost.map((field) => `${field}: gone`), ...refused]
  })
}

test('every call of every release still takes and gives what it did', async ({ request }) => {
  const today = await read(request, '/api/openapi.json')
  for (const file of readdirSync(DOCUMENTS)) {
    const released = JSON.parse(readFileSync(`${DOCUMENTS}/${file}`, 'utf8'))
    expect(breaches(released, today), file).toEqual([])
  }
})

test('records, lists and refusals name their character set', async ({ admin }) => {
  const { paths } = await read(admin, '/api/openapi.json')
  const calls = Object.keys(paths).filter(
    (path) => paths[path].get?.responses[200].content['application/json'],
  )
  expect(calls.length).toBeGreaterThan(30)
  for (const path of calls) {
    const response = await admin.get(path.replace(/\{\w+\}/, '1'))
    expect(response.headers()['content-type'], path).toBe('application/json; charset=utf-8')
  }
})

test('the exports keep the columns of the first release in their places', async ({ admin }) => {
  const [products] = readFileSync('app/features/product-import/fixtures/release-export.csv', 'utf8').split(
    '\n',
  )
  const enquiries = 'No.,Date (India),Status,Name,Company,Email,Phone,Subject,Product,Message,Came from,Notes'
  for (const [list, headings] of Object.entries({ products, 'contact-submissions': enquiries })) {
    const sheet = await (await admin.get(`/api/admin/${list}/export`)).text()
    expect(sheet.trim().slice(0, headings.trim().length), list).toBe(headings.trim())
  }
})

test('the profile is read with its years spelt out, and sending it back changes nothing', async ({
  admin,
}) => {
  const profile = await read(admin, '/api/admin/company')
  expect(profile.heroEyebrow).toBe('35 years of excellence')
  const claims = listClaims()
  await admin.put('/api/admin/company', { data: profile, failOnStatusCode: true })
  expect(listClaims()).toEqual(claims)

  const foundingYear = currentYear() - 7
  const saved = await admin.put('/api/admin/company', { data: { ...profile, foundingYear } })
  const { heroEyebrow, statistics, story, translations } = await saved.json()
  expect([heroEyebrow, statistics[0].value]).toEqual(['7 years of excellence', '7+'])
  expect(story).toContain('Over 7 years')
  expect(translations.te.heroEyebrow).toMatch(/^7 /)
})
