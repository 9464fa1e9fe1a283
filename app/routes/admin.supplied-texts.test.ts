import type { APIRequestContext } from 'playwright-core'
import { expect } from 'vitest'
import type { Claim } from '~/features/claims/claim'
import { ask, create, read, visit } from '../../scripts/testing/calls'
import { testWith } from '../../scripts/testing/route-test'

const test = testWith({ SAMPLE_CONTENT: '0' })

const SCREEN = '/admin/supplied-texts'
const FIRM = {
  ...{ name: 'Kongu Vet Traders', shortName: 'Kongu', assistantName: 'Ask Kongu', foundingYear: 2021 },
  ...{ streetAddress: '4 Salem Road', addressLocality: 'Namakkal', addressRegion: 'Tamil Nadu' },
  ...{ postalCode: '637001', latitude: 11.22, longitude: 78.17 },
  ...{ phones: ['+91 91234 56789'], whatsapp: '+91 91234 56789', emails: ['desk@example.org'] },
}
const QUESTIONS = [
  ...['Do you deliver to Kerala?', 'What are your opening hours?', 'Are you open now?', 'How can I pay?'],
  ...['Tell me about your company', 'Where are you located?', 'Do you sell chicks?', 'How do I order?'],
  ...[
    'Do you offer technical support?',
    'What products do you have?',
    'What is the egg rate today?',
    'Do you sell cages?',
  ],
]

/** These match the supplied facts, and the kinds of boast that a new text might make. */
const CLAIMS =
  /Roost|Hyderabad|Telangana|500001|1989|2005(?!\/Atom)|17\.385|example\.com|0000 000|\d\+ |24\/7|years of|employees|(across |all of |pan-)India|China|bulk drugs|formulator|genuine|premium|trusted|leading|certified|warehous(e |ing)|bank transfer|cheque|technical support\.|\d [AP]M|Mo-Fr|Mon–Fri|areaServed|availableLanguage|priceRange|share\.png|(?<!What )\bwe (supply|deliver|stock|offer|accept|buy|dispatch|can often|do not sell (?!them))|\{[a-z]\w+\}/gi

async function listClaims(admin: APIRequestContext): Promise<Claim[]> {
  return (await read<{ claims: Claim[] }>(admin, `${SCREEN}?_data=routes/_panel.admin.supplied-texts`)).claims
}

async function setUpFirm(admin: APIRequestContext): Promise<void> {
  expect((await admin.put('/api/admin/company', { data: FIRM })).status()).toBe(200)
  await create(admin, 'products', { name: 'Wormex', category: 'Dewormers', make: 'India' })
  await create(admin, 'products', { name: 'Shellcal', category: 'Minerals', make: 'India' })
}

async function removeOrConfirmAll(admin: APIRequestContext): Promise<void> {
  await admin.post(`${SCREEN}?delete=all`, { form: {} })
  for (const { key, isRemovable } of (await listClaims(admin)).filter(({ state }) => state === 'open')) {
    const form = { key, state: isRemovable ? 'removed' : 'confirmed' }
    const response = await admin.post(`${SCREEN}?_data=routes/_panel.admin.supplied-texts`, { form })
    expect(response.status(), key).toBe(200)
  }
}

/** Gives all that a visitor or a search engine reads, without the styles and the data for scripts. */
function readable(html: string): string {
  return html
    .replace(/<style[^>]*>.*?<\/style>|<script(?![^>]*ld\+json)[^>]*>.*?<\/script>|<!-- -->/gs, '')
    .replace(/ (class|src|href|action|id|name)="[^"]*"/g, '')
}

test('the city, the years and the categories follow the profile before anything is confirmed', async ({
  admin,
  request,
}) => {
  await setUpFirm(admin)
  const years = new Date(Date.now() + 330 * 60_000).getUTCFullYear() - 2021
  for (const path of ['/', '/about', '/contact', '/products', '/terms-of-service'])
    expect(await visit(request, path), path).not.toMatch(/Hyderabad|35\+|35 years|1989/)
  expect(await visit(request, '/about')).toContain(`${years} years of excellence`)
  const partOf = async (path: string, part: RegExp) => part.exec(await visit(request, path))?.[0] ?? ''
  for (const supplied of [
    await partOf('/', /<svg class="hero-drawing".*?<\/svg>/s),
    await partOf('/about', /What we supply.*?<\/section>/s),
  ])
    expect(new Set(supplied.match(/Dewormers|Minerals|Antibiotics|Vitamins/g))).toEqual(
      new Set(['Dewormers', 'Minerals']),
    )
  expect(await visit(request, '/products')).toContain('For poultry: Dewormers, Minerals. Search')
  expect(await visit(admin, '/admin/dashboard')).toContain('Check what the site says about you')
})

test('once the list is finished, nothing that was supplied is said of the firm', async ({
  admin,
  request,
}) => {
  await setUpFirm(admin)
  await removeOrConfirmAll(admin)
  expect(await visit(admin, '/admin/dashboard')).not.toMatch(/Check what the site says|Enter your company/)

  const listed = [...(await visit(request, '/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)]
    .map(([, url = '']) => new URL(url).pathname)
    .filter((path) => !path.includes('/guide/'))
  expect(listed).toEqual(
    expect.arrayContaining(['/about', '/catalogue', '/product/wormex', '/privacy-policy']),
  )
  const unlisted = ['/feed.xml', '/chat', '/quote', '/quote-list', '/products?search=zzz', '/missing']
  for (const path of [...listed, ...unlisted]) {
    const text = readable(await (await request.get(path)).text())
    expect.soft(text.match(CLAIMS), path).toBeNull()
    expect.soft(text, path).not.toMatch(/<(p|h[1-3]|ul|dl|dd)><\/\1>/)
  }
  for (const question of QUESTIONS)
    expect.soft(String((await ask(request, question)).answer).match(CLAIMS), question).toBeNull()
  expect((await ask(request, 'How old is your company?')).answer).toContain('Established: 2021')
})

// A sentence that is written into one of these pages would escape the list. If this test shows a new one that
// states a fact about the company, move it into the profile's defaults.
test('the pages about the company hold no other sentence of their own', async ({ admin, request }) => {
  await setUpFirm(admin)
  await removeOrConfirmAll(admin)
  const sentences = new Set<string>()
  for (const path of ['/', '/about', '/contact']) {
    const body = readable(await visit(request, path)).replace(/^.*?<body|<form.*?<\/form>/gs, '<')
    for (const [, text = ''] of body.matchAll(/>([^<]+)</g))
      if (/\d\+|%/.test(text) || text.trim().split(' ').length > 3) sentences.add(text.replace(/© \d+/, '©'))
  }
  expect([...sentences]).toMatchInlineSnapshot(`
    [
      "Switch to dark theme",
      "Switch to light theme",
      "Browse our products, and ask us for a quote.",
      "Find what your flock needs",
      "Supplying the trade since 2021",
      "Kongu Vet Traders is based in Namakkal.",
      "No blog posts available at the moment.",
      "4 Salem Road, Namakkal, Tamil Nadu 637001",
      "Message us on WhatsApp",
      "© Kongu Vet Traders. All rights reserved.",
      "About Kongu Vet Traders",
      "Tell us what your farm or plant needs",
      "Ask for the current price, the make and a dispatch date.",
      "Ask for current pricing and availability, or for help with an order or a product.",
      "Send us a message",
      "Where to Find Us",
    ]
  `)
})

test('the forms work without JavaScript, and a refused edit keeps its text', async ({ admin, request }) => {
  const keyOf = async (words: string) =>
    (await listClaims(admin)).find(({ lines }) => lines.join().includes(words))?.key ?? ''
  const removal = await admin.post(SCREEN, { form: { key: await keyOf('24/7'), state: 'removed' } })
  expect(await removal.text()).toContain('Removed')

  const edit = `${SCREEN}?edit=${await keyOf('20+')}`
  const save = (value: string) =>
    admin.post(edit, { form: { 'fields.value': value, 'fields.label': 'Staff' } })
  const refused = await save('Four, and two in the season')
  expect(refused.status()).toBe(400)
  expect(await refused.text()).toMatch(/value="Four, and two in the season".*at most 20 characters/s)
  expect(await (await save('Four')).text()).toContain('Text saved')
  expect(await visit(request, '/about')).toMatch(/Pan-India<\/dd><\/div><div><dt>Staff<\/dt><dd>Four/)
})

test('Remove All spares the details and what the owner has settled, and can be undone', async ({
  admin,
  request,
}) => {
  const keyOf = async (words: string) =>
    (await listClaims(admin)).find(({ lines }) => lines.join().includes(words))?.key ?? ''
  await admin.post(SCREEN, { form: { key: await keyOf('24/7'), state: 'confirmed' } })
  await admin.post(`${SCREEN}?edit=${await keyOf('20+')}`, {
    form: { 'fields.value': 'Four', 'fields.label': 'Staff' },
  })
  expect(await visit(admin, `${SCREEN}?delete=all`)).toMatch(/Remove the \d\d texts/)
  for (let times = 0; times < 2; times++) await admin.post(`${SCREEN}?delete=all`, { form: {} })

  const open = (await listClaims(admin)).filter(({ state }) => state === 'open')
  expect(new Set(open.map(({ section }) => section))).toEqual(new Set(['Company details', 'Legal pages']))
  expect(open.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['State', 'Business hours', 'WhatsApp number']),
  )
  await admin.post(SCREEN, { form: { key: await keyOf('500+'), state: 'open' } })
  const { statistics } = await read<{ statistics: { value: string }[] }>(admin, '/api/admin/company')
  expect(statistics.map(({ value }) => value)).toEqual(['500+', '24/7', 'Four'])
  expect(await visit(request, '/about')).not.toContain('Pan-India')
})

test('the profile takes a position as map apps copy it, and renames an assistant that is named after the firm', async ({
  admin,
}) => {
  const save = async (form: Record<string, string>) => {
    await admin.post('/admin/company-profile', { form })
    return read(admin, '/api/admin/company')
  }
  for (const [at, pasted] of ['11.1, 78.2', '(11.2,78.2)', '11.3° N, 78.2° E'].entries())
    expect(await save({ latitude: pasted, longitude: '1' })).toMatchObject({
      latitude: (111 + at) / 10,
      longitude: 78.2,
    })
  expect(await save({ latitude: '11,2', longitude: '1' })).toMatchObject({ latitude: 11.3, longitude: 78.2 })
  expect(await save({ shortName: 'Kongu', assistantName: 'Roost Assistant' })).toMatchObject({
    assistantName: 'Kongu Assistant',
  })
  expect(await save({ shortName: 'KVT', assistantName: 'Ask Us' })).toMatchObject({ assistantName: 'Ask Us' })
})

test('the supplied favicon gives way to the firm’s logo, and a chosen one does not', async ({
  admin,
  request,
}) => {
  const iconAfter = async (data: object) => {
    expect((await admin.put('/api/admin/seo-settings', { data })).status()).toBe(200)
    return /rel="icon" href="(.*?)"/.exec(await visit(request, '/'))?.[1]
  }
  expect(await iconAfter({ siteLogo: '/images/share-plain.png' })).toBe('/images/share-plain.png')
  expect(await iconAfter({ favicon: '/images/logo.png' })).toBe('/images/logo.png')
})
