import { expect, test } from 'vitest'
import { endIdleChild, runInChild } from './child-tasks.server'

const clean = (html: unknown, maxMs = 30_000) =>
  runInChild('html-child', { task: 'clean', html }, { maxMs, tooHard: 'Too hard.' })

test('work that outruns its time is refused, a fault is passed on, and the next work is done', async () => {
  await expect(clean('<p>Water.</p>'.repeat(30_000), 1)).rejects.toThrow('Too hard.')
  await expect(clean(null)).rejects.toThrow(TypeError)
  expect(await clean('Water.')).toBe('<p>Water.</p>')
})

test('a child that cannot be started fails its own work alone', async () => {
  const { execPath } = process
  endIdleChild()
  process.execPath = `${execPath}-missing`
  try {
    await expect(clean('Water.')).rejects.toThrow('ENOENT')
  } finally {
    process.execPath = execPath
  }
  expect(await clean('Water.')).toBe('<p>Water.</p>')
})
