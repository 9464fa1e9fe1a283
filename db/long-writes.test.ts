import { isNotNull, lt } from 'drizzle-orm'
import { beforeEach, expect, test } from 'vitest'
import { withTestDatabase } from '../scripts/testing/test-database'
import { db } from './connection'
import { deleteInSteps, updateInSteps, writeInTurns } from './long-writes'
import { storedAnswers } from './schema/stored-answers'

withTestDatabase()

const count = (what) => db().$client.prepare(`select count(${what}) from stored_answers`).pluck().get()

beforeEach(() => {
  db().$client.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)
    insert into stored_answers select i, i, x'01', '' from n`)
})

test.each([0, 99, 100, 1001])('%i rows are deleted, and no others', async (doomed) => {
  await writeInTurns(deleteInSteps(storedAnswers, lt(storedAnswers.id, doomed + 1)))
  expect(count('*')).toBe(1200 - doomed)
})

test('a field is cleared in every row', async () => {
  await writeInTurns(updateInSteps(storedAnswers, { answer: null }, isNotNull(storedAnswers.answer)))
  expect([count('*'), count('answer')]).toEqual([1200, 0])
})

test('a failure undoes only its own turn, and no transaction is open between turns', async () => {
  function* work() {
    db().$client.exec('delete from stored_answers where id = 1')
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 12)
    yield
    db().$client.exec('delete from stored_answers')
    throw new Error('Broken')
  }
  const writing = writeInTurns(work())
  expect(db().$client.inTransaction).toBe(false)
  await expect(writing).rejects.toThrow('Broken')
  expect(count('*')).toBe(1199)
})
