import { insertCategory, insertProduct } from '../../scripts/testing/insert-content'
import { link, linkTargets, NO_CONTENT, productNames } from '../support/screens'
import { expect, open, test } from '../support/test'

const CATEGORIES = { name: 'Find what your flock needs' }

test('the home page has its sections in order, with their contents', async ({ page }) => {
  await open(page, '/')
  const main = page.getByRole('main')
  await expect(main.getByRole('heading', { level: 2 })).toHaveText([
    CATEGORIES.name,
    'Featured products',
    'Supplying the trade since 1989',
    'What our customers say',
    'Latest articles',
    'Get in touch',
  ])
  await expect(link(main, 'View Products')).toHaveAttribute('href', '/products')
  await expect(main).toContainText(
    /35 years of excellence.*100% genuine APIs.*Competitive pricing.*Fast fulfilment/,
  )

  const categories = page.getByRole('region', CATEGORIES)
  expect(await linkTargets(categories)).toEqual([
    '/products/dewormers',
    '/products/minerals',
    '/products/antibiotics-antimicrobials',
    '/products/vitamins-supplements',
    '/products/others',
  ])
  await expect(categories.getByText('Explore category >')).toHaveCount(5)

  await expect(page.getByRole('table', { name: 'Featured products' }).locator('tbody tr')).toHaveText([
    /Albendazole.*Dewormers25 kgImportedRequest Quote/,
    /Doxycycline Hyclate.*Antibiotics & Antimicrobials25 kgImportedRequest Quote/,
    /Enrofloxacin HCl.*25 kgChinaRequest Quote/,
    /Vitamin E 50%.*25 kgChinaRequest Quote/,
  ])

  await expect(
    page.getByRole('region', { name: /since 1989/ }).getByRole('heading', { level: 3 }),
  ).toHaveText([
    'Our Mission',
    'Our Vision',
    'Quality',
    'Integrity',
    'Customer focus',
    'Reliability',
    'Sourcing and distribution',
  ])
  await expect(main.getByText('Sample testimonial')).toHaveCount(3)

  const articles = page.getByRole('region', { name: 'Latest articles' })
  expect(await linkTargets(articles)).toEqual([
    '/blog',
    '/blog/post/farm-biosecurity-routine',
    '/blog/post/thin-egg-shells',
    '/blog/post/vaccine-handling',
  ])
  await expect(articles.getByRole('listitem').first()).toContainText(
    /Farm Management[A-Z][a-z]{2} \d+, \d{4}/,
  )
  await expect(page.getByRole('region', { name: 'Get in touch' })).toContainText(
    /\+91 40 0000 0000.*info@example.com.*Hyderabad/,
  )
})

test.describe('on a new site', () => {
  test.use({ settings: NO_CONTENT })

  test('sections with nothing to show say so or stay away', async ({ page, roost }) => {
    roost.sql('delete from product_categories')
    await open(page, '/')
    await expect(page.getByText('No categories available')).toBeVisible()
    await expect(page.getByText('No blog posts available at the moment.')).toBeVisible()
    await expect(page.getByRole('heading', { name: /Featured products|customers say/ })).toHaveCount(0)
  })

  test('five categories and four featured products show, however many there are', async ({ page, roost }) => {
    for (const slug of ['test', 'enzymes']) insertCategory(roost, slug)
    for (const slug of ['e', 'd', 'c', 'b', 'a']) insertProduct(roost, slug, { is_featured: 1 })
    await open(page, '/')
    expect((await linkTargets(page.getByRole('region', CATEGORIES))).slice(3)).toEqual([
      '/products/vitamins-supplements',
      '/products/enzymes',
    ])
    await expect(productNames(page)).toHaveText(['a', 'b', 'c', 'd'])
  })

  test('a legacy image path is rewritten, and a missing image gives way to a drawing', async ({
    page,
    roost,
  }) => {
    roost.sql("update product_categories set image_url = '/src/assets/' || slug || '.png' where id <= 2")
    await page.route('**/assets/minerals.png', (route) => route.fulfill({ path: 'public/images/logo.png' }))
    await open(page, '/')
    const cards = page.getByRole('region', CATEGORIES).getByRole('link')
    await cards.first().scrollIntoViewIfNeeded()
    await expect(cards.first().locator('svg')).toBeVisible()
    await expect(cards.nth(1).locator('img')).toHaveAttribute('src', '/assets/minerals.png')
  })
})
