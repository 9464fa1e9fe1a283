import { signIn, test } from '../support/admin'
import { ADMIN_PASSWORD } from '../support/roost'
import { link } from '../support/screens'
import {
  answerPrompt,
  expectMessage,
  expireSessions,
  field,
  fill,
  openFromGroup,
  press,
  read,
} from '../support/staff'
import { expect, open } from '../support/test'

const TYPED = 'First line with "quotes" & <b>tags</b>\n\nకోళ్ల మందు'

test('the password is asked for over the form, which then saves', async ({ page, roost }) => {
  await open(page, '/admin/products?edit=1')
  await fill(page, { 'Full Description': TYPED })
  expireSessions(roost)
  await press(page, 'Save Product')
  const dialog = page.getByRole('dialog', { name: 'Your session has ended' })
  await dialog.getByRole('button', { name: 'Close' }).click()
  await expect(field(page, 'Full Description')).toHaveValue(TYPED)

  await press(page, 'Save Product')
  await fill(page, { Password: 'a-wrong-guess' })
  await press(page, 'Sign In and Save')
  await expect(dialog.getByRole('alert')).toHaveText('Invalid username or password.')
  await fill(page, { Password: ADMIN_PASSWORD })
  await press(page, 'Sign In and Save')
  await expectMessage(page, 'Product updated successfully')
  const product = await read(page.request, '/api/products/1')
  expect(product.description).toBe(TYPED)

  await test.step('a button leads to the login screen and back', async () => {
    expireSessions(roost)
    await answerPrompt(page, 'accept', () => link(page, `Delete ${product.name}`).click())
    await expectMessage(page, 'Your session has ended')
    await fill(page, { Username: 'admin', Password: ADMIN_PASSWORD })
    await press(page, 'Sign In')
    await expect(link(page, `Delete ${product.name}`)).toBeVisible()
  })

  await test.step('logging out needs no sign-in', async () => {
    expireSessions(roost)
    await press(page, 'Logout')
    await expectMessage(page, 'Logged out successfully')
  })

  await test.step('a link leads to the login screen', async () => {
    await signIn(page.request)
    await open(page, '/admin/dashboard')
    expireSessions(roost)
    await openFromGroup(page, 'Stored Data', 'Trash')
    await expect(page).toHaveURL('/admin?next=%2Fadmin%2Ftrash')
  })
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the login screen carries the text through, a wrong password included', async ({ page, roost }) => {
    await open(page, '/admin/products?search=a,(b)&edit=1')
    const before = await read(page.request, '/api/products/1')
    await fill(page, { 'Full Description': TYPED })
    expireSessions(roost)
    await press(page, 'Save Product')
    await expectMessage(page, 'Your session has ended. Sign in, and your changes will be saved.')

    await fill(page, { Username: 'admin', Password: 'a-wrong-guess' })
    await press(page, 'Sign In')
    await expectMessage(page, 'Invalid username or password.')
    await fill(page, { Password: ADMIN_PASSWORD })
    await press(page, 'Sign In')
    await expectMessage(page, 'Product updated successfully')
    expect(await read(page.request, '/api/products/1')).toEqual({
      ...before,
      description: TYPED,
      revision: before.revision + 1,
      updatedAt: expect.any(String),
    })

    expireSessions(roost)
    await press(page, 'Logout')
    await expectMessage(page, 'Logged out successfully')
  })
})
