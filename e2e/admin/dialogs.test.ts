import { shrinkGuide } from '../../scripts/testing/insert-content'
import { test } from '../support/admin'
import { ask, ODD_QUESTION, register } from '../support/chat'
import { ADMIN_PASSWORD } from '../support/roost'
import { link } from '../support/screens'
import { answerPrompt, expireSessions, field, fill, press } from '../support/staff'
import { expect, open, PHONE, toast } from '../support/test'

test('a dialog keeps its text through Escape and an ended session, and toasts show above it', async ({
  page,
  request,
  roost,
}) => {
  shrinkGuide(roost)
  await register(request)
  await ask(request, ODD_QUESTION)
  await page.setViewportSize(PHONE)
  await open(page, '/admin/assistant')
  const dialog = page.locator('dialog')
  const escape = () => page.keyboard.press('Escape')

  await test.step('Escape asks about unsaved text, every time', async () => {
    await link(page, 'Answer').click()
    await fill(page, { "Visitor's question": 'Typed' })
    for (let time = 0; time < 3; time++) await answerPrompt(page, 'dismiss', escape)
    await expect(field(page, "Visitor's question")).toHaveValue('Typed')
    await answerPrompt(page, 'accept', escape)
    await expect(dialog).toHaveCount(0)
    await expect(link(page, 'Answer')).toBeFocused()
  })

  await test.step('the page behind cannot be reached, but a toast can', async () => {
    await link(page, 'Answer').click()
    await link(page, 'Write an FAQ Answer').click()
    await expect(page.getByRole('dialog', { name: 'Answer in the FAQ' })).toBeVisible()
    await expect(dialog.locator(':focus')).toHaveCount(1)
    await page.getByLabel('Question to try').focus()
    await expect(dialog.locator(':focus')).toHaveCount(1)
    await press(page, 'Add to FAQ')
    await toast(page).getByRole('button', { name: 'Dismiss' }).click({ timeout: 3000 })
  })

  await test.step('the password box opens above, and Escape closes only that', async () => {
    await fill(page, { Answer: 'Only in the office.' })
    expireSessions(roost)
    await press(page, 'Add to FAQ')
    await field(page, 'Password').click()
    await escape()
    await expect(field(page, 'Password')).toHaveCount(0)
    await press(page, 'Add to FAQ')
    await fill(page, { Password: ADMIN_PASSWORD })
    await press(page, 'Sign In and Save')
    await expect(page.getByRole('heading', { name: 'No unanswered questions' })).toBeVisible()
    await expect(page.locator('[inert]')).toHaveCount(0)
  })
})
