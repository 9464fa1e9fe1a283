import { expect, test } from 'vitest'
import { accountDelayMs, heldFields } from './login.server'

test('the delay for the account grows with failures, up to a wait that locks nobody out', () => {
  expect([0, 4, 5, 6, 9, 10, 5000].map(accountDelayMs)).toEqual([0, 0, 100, 200, 1600, 3000, 3000])
})

test('an interrupted form is held in its order, without passwords or files', () => {
  const form = new FormData()
  for (const name of [
    'isPublished',
    'isPublished',
    'username',
    'password',
    'newPassword',
    '_resume',
    'name',
  ]) {
    form.append(name, 'typed')
  }
  form.append('file', new Blob(['bytes']))
  expect(heldFields(form).map(([name]) => name)).toEqual(['isPublished', 'isPublished', 'name'])
})
