import * as build from 'virtual:remix/server-build'
import { matchPath } from '@remix-run/react'
import { describe, expect } from 'vitest'
import { readCompany } from '~/features/company/company.server'
import { DEFAULT_PAGE_SEO } from '~/features/seo/seo'
import { buildIn } from '~/http/language.server'
import { declaredRoutes } from '~/http/route-table.server'
import { OWN_NAMES, pathIn } from '~/lib/language'
import { textsIn } from '~/texts/texts.server'
import { create } from '../../scripts/testing/calls'
import { parseHtml } from '../../scripts/testing/documents'
import { SCREENS } from '../../scripts/testing/public-screens'
import { sendRaw } from '../../scripts/testing/raw-http'
import { test } from '../../scripts/testing/route-test'

const SCRIPTS = { hi: /\p{sc=Devanagari}/u, te: /\p{sc=Telugu}/u }
const ADDRESSES = [
  ...Object.keys(SCREENS),
  '/chat',
  '/?sent=1',
  '/contact?sent=1',
  '/contact?product=albendazole',
  '/quote?product=albendazole',
  '/products?page=2',
  '/products?search=albendazol',
  '/products?search=4444',
  `/products?search=${'4'.repeat(201)}`,
  '/guide?search=eggs',
  '/guide?search=4444',
  '/blog?search=4444',
  '/blog?tag=Nutrition',
  '/product/none',
  '/guide/none',
  '/blog/post/none',
  '/none',
]
/** These are written in Latin letters in any language, or are what the addresses above searched for. */
const KEPT = /WhatsApp|Excel|Rx|albendazol|eggs|Nutrition|DL meth 500 kg\nLysine HCl - 10 bags|http\S+/g
const SENDER = { name: 'రాము', phone: '9000000000', message: 'పది బస్తాలు కావాలి' }

const parse = async (response) => parseHtml(await response.text())

function stringsIn(value) {
  if (typeof value !== 'string')
    return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : []
  return /^[[{]["{]/.test(value) ? stringsIn(JSON.parse(value)) : [value, ...value.split(/\n+/)]
}

/** Staff's own words show in English until staff translate them. The longest come first. */
function staffWords(roost) {
  const rows = ['products', 'product_categories', 'blog_categories', 'testimonials'].map((table) =>
    roost.sql(`select * from ${table}`),
  )
  return [...new Set(stringsIn([rows, readCompany()]))]
    .filter((text) => /[A-Z ]/.test(text) || text.includes('@'))
    .sort((a, b) => b.length - a.length)
}

function englishIn(document, stored) {
  const shown = [...document.body.querySelectorAll('*')].filter(
    (element) =>
      element.closest('[lang]').lang !== 'en' && !element.closest('script, style, template, svg, .avatar'),
  )
  const texts = shown.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === node.TEXT_NODE).map((node) => node.data),
    ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  ])
  return [...new Set(texts)].filter(
    (text) =>
      /[a-z]/.test(text) &&
      /[a-z]/.test(stored.reduce((rest, own) => rest.replaceAll(own, ''), text).replace(KEPT, '')),
  )
}

/** The switch and the few links to what has no other language say so by `hreflang`. */
function linksOutOf(language, document) {
  return [...document.querySelectorAll('a[href]:not([hreflang]), form[action]')]
    .map((element) => element.getAttribute('href') ?? element.getAttribute('action'))
    .filter((url) => url.startsWith('/') && !new RegExp(`^/(${language}($|[/?#])|uploads/)`).test(url))
}

describe.each(['hi', 'te'])('in %s', (language) => {
  const at = (path) => pathIn(language, path)
  const { server, forms } = textsIn(language)

  test('no page has interface text in English, or a link out of the language', async ({ request, roost }) => {
    const routes = declaredRoutes(buildIn(language, build).routes).filter(({ id }) => id.includes('_site.'))
    const unvisited = routes.filter(({ path }) => !ADDRESSES.some((address) => matchPath(path, address)))
    expect(unvisited.map(({ id }) => id)).toEqual([])

    await request.post(at('/quote-list'), { form: { add: 'albendazole' } })
    const visitor = { name: 'रामू', mobileNumber: '9000000000', location: 'వరంగల్' }
    const posts = [
      ['/?index', { name: '', email: '@' }],
      ['/contact', { name: '4'.repeat(121), town: '4'.repeat(121), company: '4'.repeat(201) }],
      ['/quote', { name: '', quantity: '4'.repeat(61) }],
      ['/quote-list', { intent: 'send' }],
      ['/quote-list', { intent: 'read', pasted: 'Albendazole\n4444' }],
      ['/quote-list', { intent: 'read', pasted: '' }],
      ['/chat', { mobileNumber: '4', name: '', location: '' }],
      ['/chat', { ...visitor, query: 'Albendazole' }],
      ['/quote', { ...SENDER, product: 'albendazole' }],
      ['/quote-list', { ...SENDER, intent: 'send' }],
    ]
    const stored = staffWords(roost)
    for (const [path, form] of [...ADDRESSES.map((address) => [address]), ...posts]) {
      const response = await (form ? request.post(at(path), { form }) : request.get(at(path)))
      const document = await parse(response)
      // The reference and the assistant's replies have tests of their own.
      document
        .querySelectorAll('.receipt strong, .chat-from-assistant ~ * .chat-bubble')
        .forEach((one) => one.remove())
      expect(response.status(), path).toBeLessThan(500)
      expect(document.documentElement.lang, path).toBe(language)
      expect.soft(englishIn(document, stored), path).toEqual([])
      expect.soft(linksOutOf(language, document), path).toEqual([])
      if (!/^\/(product|products|blog\/post)\/\w/.test(path))
        expect.soft(document.title, path).toMatch(SCRIPTS[language])
    }
  }, 90_000)

  test('a product that staff have not described, and a link in an article, keep to the language', async ({
    admin,
    request,
  }) => {
    await create(admin, 'products', { name: 'Zeta', category: 'Dewormers', packaging: '1 kg' })
    expect(
      (await parse(await request.get(at('/product/zeta')))).querySelector('#description').textContent,
    ).toContain(`${server.facts.pack}: 1 kg.`)
    const links = [
      '/',
      '/products?search=a.b',
      '/hi/about',
      '/uploads/list.pdf',
      'https://other.example/about',
    ]
    const content = links.map((href) => `<p><a href="${href}">A link</a></p>`).join('')
    await create(admin, 'blog/posts', {
      title: 'Linked',
      excerpt: 'An article with links',
      content,
      category: 'Animal Health',
      author: 'Staff',
      imageUrl: '/images/share.png',
    })
    const shown = (await parse(await request.get(at('/blog/post/linked')))).querySelectorAll('.rich-text a')
    expect([...shown].map(({ href }) => href)).toEqual([...links.slice(0, 2).map(at), ...links.slice(2)])
  })

  test('a form records its language, and staff are shown it', async ({ request, admin, roost }) => {
    const sent = await request.post(at('/?index'), { form: SENDER, maxRedirects: 0 })
    expect(sent.headers().location).toBe(`/${language}?sent=1#message`)
    await request.post(at('/quote-list'), { form: { ...SENDER, intent: 'send', freeText: 'Grit' } })
    expect(roost.sql("select language from enquiries where name = 'రాము'")).toEqual([
      { language },
      { language },
    ])
    const inbox = await parse(await admin.get('/admin/contact-submissions'))
    expect(inbox.querySelector('tbody').textContent).toContain({ hi: 'Hindi', te: 'Telugu' }[language])
  })

  test('the API refuses in English, unless one of our pages names its language', async ({ request }) => {
    const refusal = async (headers) =>
      (await (await request.post('/api/contact', { data: { ...SENDER, name: '' }, headers })).json()).errors
        .name
    expect(await refusal({ 'Accept-Language': language })).toEqual(['Name must be at least 2 characters'])
    expect(await refusal({ 'Roost-Language': language })).toEqual([server.refusals.shortName])
  })

  test("the assistant answers in the page's language, until the visitor types another", async ({
    request,
  }) => {
    const ask = async (query) =>
      (
        await request.post('/api/assistant/chat', {
          data: { query },
          headers: { 'Roost-Language': language },
        })
      ).json()
    expect((await ask('Albendazole')).answer).toMatch(SCRIPTS[language])
    expect((await ask('What are your opening hours?')).answer).not.toMatch(SCRIPTS[language])
    const shipping = await ask(textsIn(language).chat.shipping)
    expect(shipping).toMatchObject({ outcome: 'answered', answer: expect.stringMatching(SCRIPTS[language]) })
  })

  test('the prefix is no way round the guards, the limits or a request key', async ({
    request,
    admin,
    roost,
  }) => {
    for (const path of [
      '/admin',
      '/admin/products',
      '/admin/preview/product/1',
      '/api/products',
      '/api/admin/staff',
    ]) {
      for (const client of [request, admin]) {
        expect((await client.get(at(path))).status(), path).toBe(404)
        expect((await client.post(at(path), { form: {} })).status(), path).toBe(404)
      }
    }
    const borrowed = await request.get(at('/admin/products?_data=routes/_panel.admin.products'))
    expect(borrowed.status()).toBe(403)
    for (const path of ['/../admin/products', '/%2e%2e/admin/products'])
      expect((await sendRaw(roost, [`GET /${language}${path} HTTP/1.1`, 'Host: 127.0.0.1'])).status).toBe(302)

    const headers = { Accept: 'text/html' }
    const large = await request.post(at('/contact'), { form: { message: 'x'.repeat(70_000) }, headers })
    expect([large.status(), englishIn(await parse(large), ['KB'])]).toEqual([413, []])
    const foreign = await request.post(at('/contact'), {
      form: SENDER,
      headers: { Origin: 'http://other.example' },
    })
    expect(foreign.status()).toBe(403)

    const keyed = () =>
      request.post(at('/quote'), { form: { ...SENDER, requestKey: 'one-key' }, maxRedirects: 0 })
    await keyed()
    expect((await keyed()).headers()).toMatchObject({
      'idempotent-replayed': 'true',
      location: at('/quote?sent=1'),
    })
    for (let count = 1; count < 20; count++) await request.post('/api/contact', { data: SENDER })
    const limited = await request.post(at('/quote'), { form: SENDER })
    const page = await parse(limited)
    expect(limited.status()).toBe(429)
    expect(page.querySelector('[role=alert]').textContent).toMatch(/^\P{sc=Latin}*20\P{sc=Latin}*$/u)
    expect(page.querySelector('h1').textContent).toBe(forms.requestQuote)
  })

  test('pages are cached apart from the English', async ({ request, roost }) => {
    const [english, translated] = [
      await request.get('/products'),
      await request.get(at('/products?utm_source=a')),
    ]
    expect(translated.headers().etag).toBeDefined()
    expect(translated.headers().etag).not.toBe(english.headers().etag)
    roost.sql('drop trigger products_update_stamp')
    roost.sql("update products set name = 'Rendered Anew' || id")
    expect(await (await request.get(at('/products'))).text()).toBe(await translated.text())
    expect(
      (await request.get('/', { headers: { 'Accept-Language': language }, maxRedirects: 0 })).status(),
    ).toBe(200)
  })

  test('search engines get a page in each language, and an article in one', async ({ request, roost }) => {
    const linksAt = async (path) =>
      [
        ...(await parse(await request.get(at(path)))).querySelectorAll('link[rel=canonical], link[hreflang]'),
      ].map((link) => `${link.hreflang || link.rel} ${link.href.replace(roost.url, '')}`)
    expect(await linksAt('/products?page=2')).toEqual([
      `canonical /${language}/products?page=2`,
      'en /products?page=2',
      'hi /hi/products?page=2',
      'te /te/products?page=2',
      'x-default /products?page=2',
    ])
    const sitemap = await (await request.get('/sitemap.xml')).text()
    for (const path of ['/', '/product/albendazole', '/guide/heat-stress'])
      expect(sitemap).toContain(`${roost.url}${at(path)}<`)
    for (const path of ['/blog/post/thin-egg-shells', '/privacy-policy']) {
      expect(await linksAt(path)).toEqual([`canonical ${path}`])
      expect(sitemap).not.toContain(at(path))
    }
  })

  test('the switch keeps the page and its query, and never leaves the site', async ({ request }) => {
    const switchAt = async (path) =>
      [...(await parse(await request.get(path))).querySelectorAll('.language-switch a')].map((link) => [
        link.textContent,
        link.href,
      ])
    expect(await switchAt(at('/products?search=zinc'))).toEqual(
      Object.entries(OWN_NAMES).map(([code, name]) => [name, pathIn(code, '/products?search=zinc')]),
    )
    expect((await switchAt(`/${language}//other.example`))[0]).toEqual(['English', '/other.example'])
  })
})

test('a title that staff have changed is not replaced by the translation of the old one', async ({
  request,
  roost,
}) => {
  const pages = { ...DEFAULT_PAGE_SEO, home: { ...DEFAULT_PAGE_SEO.home, title: 'Feed Only' } }
  roost.sql("insert or replace into preferences (key, value) values ('page-seo', ?)", JSON.stringify(pages))
  expect((await parse(await request.get('/te'))).title).toMatch(/^Feed Only/)
})
