import type { Locator, Page } from '@playwright/test'

/** One address of each public screen in the sample content, with its heading. */
export const SCREENS = {
  '/': 'Premium poultry healthcare, delivered across India',
  '/about': 'About Roost Poultry Healthcare',
  '/products': 'Our Products',
  '/products/dewormers': 'Dewormers',
  '/product/albendazole': 'Albendazole',
  '/blog': 'Poultry health and nutrition',
  '/blog/animal-health': 'Animal Health',
  '/blog/post/thin-egg-shells': 'Thin egg shells: what to check first',
  '/contact': 'Contact Us',
  '/quote': 'Request a Quote',
  '/privacy-policy': 'Privacy Policy',
  '/terms-of-service': 'Terms of Service',
  '/sitemap': 'Sitemap',
}

export const SCRIPT_MODES = [
  { mode: 'with JavaScript', javaScriptEnabled: true },
  { mode: 'without JavaScript', javaScriptEnabled: false },
]

export const NO_CONTENT = { SAMPLE_CONTENT: '0' }

export function title(page: Page) {
  return page.getByRole('heading', { level: 1 })
}

export function link(within: Page | Locator, name: string) {
  return within.getByRole('link', { name, exact: true })
}

export function linkTargets(within: Locator) {
  return within.getByRole('link').evaluateAll((links) => links.map((each) => each.getAttribute('href')))
}

export function productNames(within: Page | Locator) {
  return within.getByRole('rowheader').getByRole('link')
}

/** Holds back the matching requests until the function that it gives is called. */
export async function holdRequests(page: Page, pattern: RegExp) {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route(pattern, async (route) => {
    await released
    await route.fallback()
  })
  return release
}

export const DATA_REQUESTS = /[?&]_data=/
export const SCRIPT_REQUESTS = /\/assets\/.*\.js$/
