import type { Page } from '@playwright/test'
import sharp from 'sharp'
import { insertCategory } from '../support/insert-content'
import { SCREENS } from '../support/screens'
import { expect, open, test } from '../support/test'

// What a crawler reads.
test.use({ javaScriptEnabled: false })

function readHead(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)]
    const tags = all('meta[content]').map((tag) => [
      tag.getAttribute('name') ?? tag.getAttribute('property'),
      tag.getAttribute('content'),
    ])
    const data = all('script[type="application/ld+json"]').map((script) => JSON.parse(script.textContent))
    return {
      title: document.title,
      canonical: all('link[rel=canonical]').map((tag) => tag.getAttribute('href')),
      tags: Object.fromEntries(tags),
      data: Object.fromEntries(data.map((item) => [item['@type'], item])),
    }
  })
}

test('every screen has its own title, the share tags and the business data', async ({ page, roost }) => {
  const titles = new Set()
  for (const path of Object.keys(SCREENS)) {
    await open(page, `${path}?utm_source=test`)
    const { title, canonical, tags, data } = await readHead(page)
    titles.add(title)
    expect(title).toMatch(/^.+ \| Roost Poultry Healthcare$/)
    expect(canonical).toEqual([roost.url + path])
    expect(tags).toMatchObject({
      description: expect.stringMatching(/.{20}/),
      keywords: expect.stringMatching(/.{5}/),
      robots: 'index, follow',
      'og:title': title,
      'og:url': roost.url + path,
      'og:image': `${roost.url}/images/share.png`,
      'twitter:card': 'summary_large_image',
    })
    expect(data).toMatchObject({
      Organization: { foundingDate: '1989', contactPoint: { availableLanguage: ['en', 'hi', 'te'] } },
      LocalBusiness: {
        areaServed: 'IN',
        priceRange: '₹₹',
        geo: { latitude: 17.385, longitude: 78.4867 },
        openingHours: ['Mo-Fr 09:00-18:00', 'Sa 09:00-14:00'],
      },
    })
  }
  expect(titles.size).toBe(Object.keys(SCREENS).length)
})

test('a product and an article describe themselves, with no price or rating', async ({ page }) => {
  await open(page, '/product/1')
  const { canonical, data } = await readHead(page)
  expect(canonical).toEqual([expect.stringMatching(/\/product\/albendazole$/)])
  expect(data.Product).toMatchObject({ name: 'Albendazole', sku: 'DW-101', offers: { priceCurrency: 'INR' } })
  const daysValid = (Date.parse(data.Product.offers.priceValidUntil) - Date.now()) / 86_400_000
  expect(Math.abs(daysValid - 365)).toBeLessThan(2)
  expect(JSON.stringify(data.Product)).not.toMatch(/"price"|rating"|review/i)
  expect(data.BreadcrumbList.itemListElement).toMatchObject(
    ['Home', 'Products', 'Dewormers', 'Albendazole'].map((name, index) => ({ name, position: index + 1 })),
  )

  await open(page, '/blog/post/thin-egg-shells')
  expect(await readHead(page)).toMatchObject({
    tags: { 'og:type': 'article' },
    data: { BlogPosting: { headline: SCREENS['/blog/post/thin-egg-shells'], datePublished: /^\d{4}-/ } },
  })
})

test('a later page is its own address, and search results are not indexed', async ({ page, roost }) => {
  await open(page, '/products?page=2')
  expect((await readHead(page)).canonical).toEqual([`${roost.url}/products?page=2`])
  for (const path of ['/products?search=zinc', '/blog?tag=Nutrition']) {
    await open(page, path)
    expect((await readHead(page)).tags.robots).toBe('noindex, follow')
  }
})

test('the share image and the icons are real files', async ({ page, request }) => {
  const size = async (path: string) => {
    const { format, width, height } = await sharp(await (await request.get(path)).body()).metadata()
    return `${format} ${width}x${height}`
  }
  expect(await size('/images/share.png')).toBe('png 1200x630')
  await open(page, '/')
  expect(await size(String(await page.locator('link[rel=apple-touch-icon]').getAttribute('href')))).toBe(
    'png 180x180',
  )
  expect((await request.get('/favicon.ico')).headers()['content-type']).toMatch(/^image\//)
})

test('a legacy image path is rewritten for link previews as it is on the page', async ({ page, roost }) => {
  const id = insertCategory(roost, 'legacy', { image_url: '/src/assets/legacy.png' })
  await open(page, '/products/legacy')
  roost.sql('delete from product_categories where id = ?', id)
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    'content',
    `${roost.url}/assets/legacy.png`,
  )
})
