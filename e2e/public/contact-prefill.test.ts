import { link, SCRIPT_MODES } from '../support/screens'
import { expect, open, test } from '../support/test'

const NAMED = 'I am interested in Fenbendazole (product ID: 3). Please send me more information.'
const GENERAL = 'I am interested in one of your products. Please send me more information.'

test('the query chooses the subject and names the product where it can', async ({ page }) => {
  for (const [query, subject, message] of [
    ['subject=partnership&product=3', 'partnership', NAMED],
    ['product=fenbendazole', '', NAMED],
    ['subject=product_inquiry&product={product.id}', 'product_inquiry', GENERAL],
    ['subject=constructor&product=99999', '', GENERAL],
    ['subject=other&product=', 'other', ''],
  ]) {
    const response = await open(page, `/contact?${query}`)
    expect(response?.headers()['cache-control']).toBe('no-store')
    await expect(page.getByLabel('Subject')).toHaveValue(subject)
    await expect(page.getByLabel('Message')).toHaveValue(message)
  }
})

for (const { mode, javaScriptEnabled } of SCRIPT_MODES) {
  test.describe(mode, () => {
    test.use({ javaScriptEnabled })

    test("a product's Contact Us link brings the product along", async ({ page, roost }) => {
      await open(page, '/product/fenbendazole')
      await link(page, 'Contact Us').click()
      await expect(page.getByLabel('Message')).toHaveValue(NAMED)
      await page.getByRole('button', { name: 'Send Message' }).click()
      await expect(page.getByLabel('Name')).toHaveAttribute('aria-invalid')

      await page.getByLabel('Name').fill(mode)
      await page.getByLabel('Email').fill('farm@example.com')
      await page.getByLabel('Phone').fill('9000000000')
      await page.getByRole('button', { name: 'Send Message' }).click()
      await link(page, 'Send Another Message').click()
      await expect(page.getByLabel('Message')).toHaveValue('')
      expect(roost.sql('select subject, message, product_id from enquiries where name = ?', mode)).toEqual([
        { subject: 'product_inquiry', message: NAMED, product_id: 3 },
      ])
    })
  })
}
