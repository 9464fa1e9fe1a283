import Sqlite from 'better-sqlite3'
import { expect } from 'vitest'
import { test } from '../../scripts/testing/route-test'

const home = { name: 'Sample Farm', email: 'farm@example.com', message: 'Please send a price list.' }
const contact = { ...home, phone: '9000000000', company: '', subject: 'order_status' }
const quote = { ...contact, subject: 'Quote Request: Ivermectin' }
const FORMS = {
  home: { path: '/?index', valid: home },
  contact: { path: '/contact', valid: contact },
  quote: { path: '/quote', valid: quote },
}

type Case = [form: keyof typeof FORMS, field: string, value: string | undefined, outcome: string | object]

/** The outcome is the field's error, or what is stored. */
const CASES: Case[] = [
  ['home', 'name', ' A ', 'Name must be at least 2 characters'],
  ['home', 'name', undefined, 'Name must be at least 2 characters'],
  ['home', 'name', 'n'.repeat(121), 'Name must be at most 120 characters'],
  ['home', 'name', ' రైతు\r\nBcc: x\0 ', { name: 'రైతు Bcc: x' }],
  ['home', 'email', '', 'Please enter a valid email address'],
  ['home', 'email', 'a@example.com, b@example.com', 'Please enter a valid email address'],
  ['home', 'email', " o'farm+eggs@example.co.in ", { email: "o'farm+eggs@example.co.in", phone: null }],
  ['home', 'email', 'r&d@example.com', { email: 'r&d@example.com' }],
  ['home', 'email', 'sales/south=1@example.com', { email: 'sales/south=1@example.com' }],
  ['home', 'email', 'a@example.com\u200b', { email: 'a@example.com' }],
  ['home', 'email', '\u202a\u00a0a\u200d@exam\u00adple.com\u200c\u202c', { email: 'a@example.com' }],
  ['home', 'email', 'a..b@example.com', 'Please enter a valid email address'],
  ['home', 'name', 'రామ్\u200cకుమార్', { name: 'రామ్\u200cకుమార్' }],
  ['contact', 'phone', '\u202a+91 90000 00000\u202c', { phone: '+91 90000 00000' }],
  ['home', 'message', 'Is it 50 \uf06dg a litre?', { message: 'Is it 50 µg a litre?' }],
  ['home', 'message', '123456789      ', 'Message must be at least 10 characters'],
  ['home', 'message', 'm'.repeat(5001), 'Message must be at most 5,000 characters'],
  ['home', 'message', 'మ'.repeat(5000), { message: 'మ'.repeat(5000) }],
  ['home', 'message', "<b>'); --\r\n=1+1 🐔", { message: "<b>'); --\n=1+1 🐔" }],
  ['home', 'website', 'example.com', { status: 'spam' }],
  ['home', 'status', 'resolved', { status: 'pending' }],
  ['contact', 'phone', '', 'Please enter a valid phone number'],
  ['contact', 'phone', 'call me later', 'Please enter a valid phone number'],
  ['contact', 'phone', '౯౦౦౦౦ ౦౦౦౦౦', { phone: '౯౦౦౦౦ ౦౦౦౦౦', phone_key: '+919000000000' }],
  ['contact', 'phone', '+44 20 7946 0000', { phone_key: '+442079460000', company: null }],
  ['contact', 'subject', '', 'Please select a subject'],
  ['contact', 'email', '', { email: '', phone_key: '+919000000000' }],
  ['contact', 'email', 'farm@example', 'Please enter a valid email address'],
  ['contact', 'town', ' సిద్దిపేట ', { town: 'సిద్దిపేట' }],
  ['contact', 'town', 't'.repeat(121), 'Town must be at most 120 characters'],
  ['contact', 'language', 'te', { language: 'te' }],
  ['home', 'phone', '', { phone: null }],
  ['home', 'phone', '90000', 'Please enter a valid phone number'],
  ['quote', 'email', undefined, { email: '' }],
  ['quote', 'quantity', 'q'.repeat(61), 'Quantity must be at most 60 characters'],
  ['contact', 'company', 'c'.repeat(201), 'Company must be at most 200 characters'],
  ['contact', 'message', '', 'Message must be at least 10 characters'],
  ['quote', 'phone', '90000-0000', 'Phone number must be at least 10 digits'],
  ['quote', 'phone', undefined, 'Phone number must be at least 10 digits'],
  ['quote', 'message', 'Price?', 'Please provide some details about your requirements'],
  ['quote', 'company', undefined, { company: null, product_name: 'Ivermectin' }],
  [
    'quote',
    'subject',
    'Quote Request: Not listed',
    { subject: 'Quote Request: Not listed', product_id: null },
  ],
]

CASES.forEach(([formName, field, value, outcome], index) => {
  const shown = JSON.stringify(value?.slice(0, 24))
  test(`the ${formName} form and the API agree on ${field} ${shown} (${index})`, async ({
    request,
    roost,
  }) => {
    const { path, valid } = FORMS[formName]
    for (const door of ['form', 'api']) {
      const [{ last }] = roost.sql('select coalesce(max(id), 0) as last from enquiries')
      const own = { name: `${door} ${index}`, email: `${door}${index}@example.com` }
      const fields = JSON.parse(JSON.stringify({ ...valid, ...own, [field]: value }))
      const response = await (door === 'form'
        ? request.post(path, { form: fields, maxRedirects: 0 })
        : request.post('/api/contact', { data: fields }))
      const stored = roost.sql('select * from enquiries where id > ?', last)

      if (typeof outcome === 'object') {
        expect(response.status(), door).toBe(door === 'form' ? 303 : 201)
        expect(stored).toMatchObject([outcome])
        continue
      }
      expect([response.status(), stored], door).toEqual([400, []])
      if (door === 'api')
        expect(await response.json()).toEqual({ message: outcome, errors: { [field]: [outcome] } })
      else expect(await response.text()).toContain(`-${field}-error" class="field-error">${outcome}<`)
    }
  })
})

test('a body of the wrong shape or type is refused, never a 500', async ({ request }) => {
  const post = (body: string, type = 'application/json') =>
    request.post('/api/contact', { data: Buffer.from(body), headers: { 'Content-Type': type } })
  for (const body of ['', '{', 'null', '[]', '"text"', '{}'])
    expect((await post(body)).status(), body).toBe(400)
  expect((await post(JSON.stringify(home), 'text/plain')).status()).toBe(415)

  for (const field of Object.keys(contact)) {
    for (const value of [12345678901, ['text'], { a: 1 }, true]) {
      const { errors } = await (await post(JSON.stringify({ ...contact, [field]: value }))).json()
      expect(Object.keys(errors)).toEqual([field])
    }
  }
})

test('a form with odd field names or encoding is refused, never a 500', async ({ request }) => {
  const urlEncoded = 'application/x-www-form-urlencoded'
  for (const [type, body, status] of [
    [urlEncoded, 'name=a&name=b&name.x=c&email[0]=d&message[99999999]=e', 400],
    [urlEncoded, '__intent__=x&__state__=y&__proto__=z&constructor=1&toString=2&name=%ff%', 400],
    [
      'multipart/form-data; boundary=b',
      '--b\r\nContent-Disposition: form-data; name="name"; filename="a"\r\n\r\nx\r\n--b--',
      400,
    ],
    ['multipart/form-data; boundary=b', 'cut short', 415],
    ['application/json', '{}', 415],
  ] as const) {
    for (const { path } of Object.values(FORMS)) {
      const response = await request.post(path, {
        data: Buffer.from(body),
        headers: { 'Content-Type': type },
      })
      expect(response.status(), `${path} ${body}`).toBe(status)
    }
  }
})

test('simultaneous repeats are one enquiry, and a reminder next day is another', async ({
  request,
  roost,
}) => {
  const send = async () => (await request.post('/api/contact', { data: { ...quote, name: 'Repeat' } })).json()
  const [first, ...others] = await Promise.all([send(), send(), send()])
  expect(others).toEqual([first, first])
  const yesterday = new Date(Date.now() - 86_400_000).toISOString()
  roost.sql('update enquiries set created_at = ? where id = ?', yesterday, first.id)
  expect((await send()).id).toBeGreaterThan(first.id)
})

test("an enquiry waits for another process's lock, while pages are still served", async ({
  request,
  roost,
}) => {
  const other = new Sqlite(`${roost.dataDir}/roost.db`).exec('begin immediate')
  const sending = request.post('/api/contact', { data: { ...home, name: 'Patient Farm' } })
  expect((await request.get('/products')).status()).toBe(200)
  other.close()
  expect((await sending).status()).toBe(201)
})

test('a short answer is sent as it is, with its length in bytes, and a long one is compressed', async ({
  request,
  admin,
}) => {
  const headers = { 'Accept-Encoding': 'gzip' }
  const short = await request.post('/api/contact', { data: home, headers })
  expect(short.headers()['content-encoding']).toBeUndefined()
  expect(Number(short.headers()['content-length'])).toBe((await short.body()).length)
  const long = await admin.get('/api/admin/company', { headers })
  expect(long.headers()['content-encoding']).toBe('gzip')
  expect(await long.json()).toHaveProperty('faq')
})
