import { insertSession } from '../../scripts/testing/test-site'
import { FARM, fillDetails, openChat, say, test } from '../support/chat'
import { expect, open } from '../support/test'

test('an order typed in the chat reaches the inbox whole', async ({ page, roost }) => {
  await open(page, '/')
  const panel = await openChat(page)
  await say(page, 'need 500 kg DL methionine and 200 kg lysine send rate')
  await fillDetails(page)
  await page.keyboard.press('Enter')
  await expect(panel.getByText('Your reference is')).toBeInViewport()
  const [{ id, reference }] = roost.sql('select id, reference from enquiries')
  await expect(panel.getByText(`Your reference is ${reference}`)).toBeVisible()
  await say(page, 'please call me')
  await expect(panel.getByText(`added this to your request ${reference}`)).toBeInViewport()
  await expect(panel.getByRole('button', { name: 'Call me back' })).toHaveCount(0)
  expect(roost.sql('select id from enquiries')).toEqual([{ id }])

  // What was given in the chat need not be typed again, even after a reload.
  await open(page, '/product/albendazole')
  await page.getByRole('link', { name: 'Request Quote for Albendazole' }).click()
  await expect(page.getByRole('dialog').getByLabel('Phone')).toHaveValue(FARM.mobileNumber)

  await page.context().addCookies([insertSession(roost)])
  await open(page, `/admin/contact-submissions?view=${id}`)
  const enquiry = page.getByRole('dialog', { name: 'Request' })
  for (const text of [
    reference,
    FARM.location,
    'please call me',
    /DL-Methionine.*500 kg.*L-Lysine HCl.*200 kg/s,
  ])
    await expect(enquiry).toContainText(text)
})
