import { insertProduct } from '../../scripts/testing/insert-content'
import { link, SCREENS, SCRIPT_MODES } from '../support/screens'
import { expect, open, PHONE, test } from '../support/test'

test.use({ viewport: PHONE })

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled })

    test('the current category or tag is in view in its row', async ({ page }) => {
      for (const [path, name] of [
        ['/products/vitamins-supplements', 'Vitamins & Supplements'],
        ['/blog/veterinary-advice', 'Veterinary Advice'],
        ['/blog?tag=Biosecurity', 'Biosecurity'],
      ]) {
        await open(page, path)
        await expect(page.locator('main [aria-current]', { hasText: name })).toBeInViewport({ ratio: 0.99 })
        expect(await page.evaluate(() => scrollY), path).toBe(0)
      }
    })

    test('a tap beside the menu closes it', async ({ page }) => {
      await open(page, '/products')
      await page.getByLabel('Menu', { exact: true }).click()
      await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible()
      await page.mouse.click(PHONE.width / 2, PHONE.height - 100)
      await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden()
      await expect(page).toHaveURL('/products')
    })
  })
}

test('the row of categories follows a navigation', async ({ page }) => {
  await open(page, '/products/dewormers')
  await link(page.getByRole('contentinfo'), 'Others').click()
  await expect(page.locator('main [aria-current]', { hasText: 'Others' })).toBeInViewport({ ratio: 0.99 })
})

test('the keyboard brings each category of the row into view', async ({ page }) => {
  await open(page, '/products/others')
  const chips = page.getByRole('navigation', { name: 'Product categories' }).getByRole('link')
  await chips.first().focus()
  for (const chip of await chips.all()) {
    await expect(chip).toBeFocused()
    await expect(chip).toBeInViewport({ ratio: 0.8 })
    await page.keyboard.press('Tab')
  }
})

test('the menu waits for a dialog of its own, and closes when the keyboard leaves it', async ({ page }) => {
  await open(page, '/products')
  const assistant = page.getByRole('button', { name: 'AI Assistant' })
  await page.getByLabel('Menu', { exact: true }).press('Enter')
  await assistant.press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).press('Enter')
  await expect(assistant).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden()
})

test("the catalogue's search is on the first screen, and its suggestions come into view", async ({
  page,
}) => {
  await open(page, '/products')
  const box = page.getByRole('combobox', { name: 'Search products' })
  await expect(box).toBeInViewport({ ratio: 1 })
  await box.fill('vitamin')
  await expect(page.getByRole('listbox').getByRole('option').nth(4)).toBeInViewport({ ratio: 1 })

  await box.clear()
  await page.setViewportSize({ ...PHONE, height: 320 })
  await box.fill('vitamin')
  await expect(page.getByRole('listbox').getByRole('option').first()).toBeInViewport({ ratio: 1 })
  await expect(box).toBeInViewport({ ratio: 1 })
  await box.press('ArrowUp')
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toBeInViewport({ ratio: 1 })
})

/** Names each word of a product table that is cut in two, lies under a button or passes the page's margin. */
function findCrowdedWords() {
  const table = document.querySelector('.product-table')
  const { right: margin } = table.parentElement.getBoundingClientRect()
  const buttons = [...table.querySelectorAll('.row-button')].map((each) => each.getBoundingClientRect())
  const found = table.getBoundingClientRect().right > margin + 1 ? ['the table'] : []
  const texts = document.createTreeWalker(table.querySelector('tbody'), NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const text = texts.currentNode
    if (text.parentElement.closest('svg, small, .action-cell')) continue
    for (const { 0: word, index } of text.textContent.matchAll(/\w+/g)) {
      const range = new Range()
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      const [{ left, right, top, bottom }, rest] = range.getClientRects()
      const isCovered = buttons.some(
        (b) => b.left < right && b.right > left && b.top < bottom && b.bottom > top,
      )
      if (rest || isCovered) found.push(word)
    }
  }
  return found
}

test('every product table keeps its words whole and clear of its buttons', async ({ page, roost }) => {
  const packaging = '25 kg fibre drum with double LDPE liner'
  for (const make of ['Germany', 'Zhejiang Pharmaceutical Co.'])
    insertProduct(roost, make.slice(0, 7).toLowerCase(), {
      name: `Acetate Concentrate ${make}`,
      packaging,
      make,
    })
  for (const path of ['/products', '/products/dewormers', '/guide/heat-stress']) {
    await open(page, path)
    for (const width of [360, 768, 900, 1024, 1100, 1200, 1280]) {
      await page.setViewportSize({ ...PHONE, width })
      expect.soft(await page.evaluate(findCrowdedWords), `${path} at ${width} px`).toEqual([])
    }
  }
})

test.describe('zoomed to 320 px', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 400 } })

  test('no screen scrolls sideways', async ({ page }) => {
    for (const path of [...Object.keys(SCREENS), '/chat']) {
      await open(page, path)
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320)
    }
  })
})
