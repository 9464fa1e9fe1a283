// A write of many rows is made as several short transactions, so that other requests are served in between.
import { inArray, type SQL } from 'drizzle-orm'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { nextTurn, takeTurn } from '~/lib/turns.server'
import type { Work } from '~/lib/work'
import { db, write } from './connection'

const DELETED_IN_STEP = 100
const UPDATED_IN_STEP = 500

type Table = SQLiteTable & { id: SQLiteColumn }

/** Work may be committed wherever it yields, so what it has done by then must make sense alone. */
export async function writeInTurns<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    const step = await write(() => takeTurn(work))
    if (step.done) return step.value
    await nextTurn()
  }
}

function firstRows(table: Table, where: SQL | undefined, count: number): SQL {
  return inArray(table.id, db().select({ id: table.id }).from(table).where(where).limit(count))
}

/** Deletes the rows that meet a condition. It yields only if there are many. */
export function* deleteInSteps(table: Table, where: SQL | undefined): Work<void> {
  const statement = db()
    .delete(table)
    .where(firstRows(table, where, DELETED_IN_STEP))
    .prepare()
  while (statement.run().changes === DELETED_IN_STEP) yield
}

/** Updates the rows that meet a condition, which must then no longer meet it. */
export function* updateInSteps<Updated extends Table>(
  table: Updated,
  values: Partial<Updated['$inferSelect']>,
  where: SQL | undefined,
): Work<void> {
  const statement = db()
    .update(table as Table)
    .set(values)
    .where(firstRows(table, where, UPDATED_IN_STEP))
    .prepare()
  while (statement.run().changes === UPDATED_IN_STEP) yield
}
