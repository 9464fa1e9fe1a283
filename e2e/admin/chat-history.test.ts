import { test } from '../support/admin'
import { search, storeChat } from '../support/staff'
import { expect, open } from '../support/test'

test('conversations are found by name, number or place, and read in order', async ({ page, roost }) => {
  storeChat(roost, 'Sample Farm', '9000000001', 'Warangal', ['<b>nattala</b> mandu', 'We stock Albendazole.'])
  storeChat(roost, 'Quiet Mill', '9000000002', 'Nashik', [])
  const users = page.getByRole('region', { name: 'Chat users' })
  await open(page, '/admin/chat-history')
  await expect(page.getByRole('heading', { name: 'Select a user' })).toBeVisible()
  await users.getByRole('link', { name: 'Quiet Mill' }).click()
  await expect(page.getByText('No chat history found for this user')).toBeVisible()

  await search(page, 'nobody')
  await expect(users).toContainText('No users found')
  for (const text of ['sample', '00001', 'WARANGAL']) {
    await search(page, text)
    await expect(users.getByRole('link')).toHaveText([/^Sample Farm2 messages.*3 hours ago$/])
  }
  await users.getByRole('link').click()
  await expect(page.getByRole('list', { name: 'Messages' }).getByRole('listitem')).toHaveText([
    'User · March 2, 2026 at 1:30 AM<b>nattala</b> mandu',
    'AI Assistant · March 2, 2026 at 1:30 AMWe stock Albendazole.',
  ])
})
