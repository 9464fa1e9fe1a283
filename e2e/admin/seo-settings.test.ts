import type { Page } from '@playwright/test'
import { test } from '../support/admin'
import { link } from '../support/screens'
import { expectMessage, field, fill, press, visit } from '../support/staff'
import { expect, open } from '../support/test'

const PAGES = { Home: '/', About: '/about', Products: '/products', Blog: '/blog', Contact: '/contact' }
const PICTURES = {
  siteLogo: '/images/share.png',
  favicon: '/images/placeholder-product.svg',
  ogImage: '/images/logo.png',
}
const NETWORKS = ['Facebook', 'Twitter', 'Instagram', 'YouTube', 'LinkedIn']
const ANALYTICS = 'https://www.googletagmanager.com/gtag/js?id=G-TEST123'

async function structuredData(page: Page) {
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents()
  return Object.fromEntries(scripts.map((json) => JSON.parse(json)).map((data) => [data['@type'], data]))
}

function meta(page: Page, name: string) {
  return page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute('content')
}

test('every setting takes effect on the public site', async ({ page, request, roost }) => {
  const asked: string[] = []
  await page.route(
    (url) => url.origin !== roost.url,
    (route) => {
      asked.push(route.request().url())
      return route.fulfill({ contentType: 'text/javascript', body: '' })
    },
  )
  expect(await visit(request, '/robots.txt')).toContain(`Sitemap: ${roost.url}/sitemap.xml`)
  await page.request.put('/api/admin/seo-settings', { data: PICTURES })

  await open(page, '/admin/seo-settings')
  await fill(page, {
    'Site Title': 'Deccan Vet',
    'Site Description': 'Medicines for the Deccan.',
    'robots.txt': 'User-agent: *\nDisallow: /quote',
    'Google Analytics ID': 'G-TEST123',
    'Organization Name': 'Deccan Traders',
    'Local Business Name': 'Deccan Depot',
    'Street Address': '1 Market Road',
    City: 'Pune',
    State: 'Maharashtra',
    'Postal Code': '411001',
    'Country Code': 'IND',
    Latitude: '18.52',
    Longitude: '73.85',
    Telephone: '+91 90000 00009',
    Email: 'desk@example.org',
    'Price Range': '₹',
    'Opening Hours': 'Mo-Su 08:00-20:00',
  })
  await field(page, 'Publish the XML sitemap').uncheck()
  await press(page, 'Save Settings')
  await expectMessage(page, 'General SEO settings saved successfully')

  await link(page, 'Page Metadata').click()
  for (const name of Object.keys(PAGES)) {
    const heading = page.getByText(`${name} Page`, { exact: true })
    if (name !== 'Home') await heading.click()
    await fill(page, {
      Title: `${name} title`,
      Description: `${name} description`,
      Keywords: name === 'Blog' ? '' : `${name}, keywords`,
      'Share Type': 'article',
      'Schema Type': `${name}Kind`,
    })
    await heading.click()
  }
  // The fault is in a closed part, which opens to show it, at the second try too.
  for (const isLastTry of [false, true]) {
    await press(page, 'Save Settings')
    await expectMessage(page, 'Keywords is required')
    await expect(field(page, 'Keywords')).toHaveAccessibleDescription(/^Keywords is required/)
    if (!isLastTry) await page.getByText('Blog Page', { exact: true }).click()
  }
  await fill(page, { Keywords: 'Blog, keywords' })
  await press(page, 'Save Settings')
  await expectMessage(page, 'Page SEO settings saved successfully')

  await link(page, 'Social Media').click()
  const profiles = NETWORKS.map((network) => `https://social.example/${network}`)
  for (const network of NETWORKS) await fill(page, { [network]: `https://social.example/${network}` })
  await fill(page, { WhatsApp: 'https://wa.me/919000000008' })
  await press(page, 'Save Settings')
  await expectMessage(page, 'Social media settings saved successfully')

  await open(page, '/admin/preview/product/1')
  expect(await page.evaluate(() => 'dataLayer' in window), 'analytics in a preview').toBe(false)
  expect(asked).toEqual([])

  for (const [name, path] of Object.entries(PAGES)) {
    await open(page, path)
    await expect(page).toHaveTitle(`${name} title | Deccan Vet`)
    expect(
      await Promise.all(['description', 'keywords', 'og:type', 'og:image'].map((tag) => meta(page, tag))),
    ).toEqual([`${name} description`, `${name}, keywords`, 'article', roost.url + PICTURES.ogImage])
    expect(await structuredData(page)).toHaveProperty(`${name}Kind`)
  }
  await expect.poll(() => [...new Set(asked)]).toEqual([ANALYTICS])
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', PICTURES.favicon)
  await expect(page.getByRole('banner').locator('.logo img')).toHaveAttribute('src', PICTURES.siteLogo)
  expect(
    await page
      .locator('.social-links a')
      .evaluateAll((links) => links.map((each) => each.getAttribute('href'))),
  ).toEqual([...profiles, 'https://wa.me/919000000008'])
  expect(await structuredData(page)).toMatchObject({
    Organization: { name: 'Deccan Traders', logo: roost.url + PICTURES.siteLogo, sameAs: profiles },
    LocalBusiness: {
      name: 'Deccan Depot',
      description: 'Medicines for the Deccan.',
      address: {
        streetAddress: '1 Market Road',
        addressLocality: 'Pune',
        addressRegion: 'Maharashtra',
        postalCode: '411001',
        addressCountry: 'IND',
      },
      geo: { latitude: 18.52, longitude: 73.85 },
      telephone: '+91 90000 00009',
      email: 'desk@example.org',
      priceRange: '₹',
      openingHours: ['Mo-Su 08:00-20:00'],
    },
  })
  await expect(page.getByRole('contentinfo')).toContainText('1 Market Road, Pune, Maharashtra 411001')
  expect(await visit(request, '/robots.txt')).toBe('User-agent: *\nDisallow: /quote\n')
  expect((await request.get('/sitemap.xml')).status()).toBe(404)
})
