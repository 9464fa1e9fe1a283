import { eq } from 'drizzle-orm'
import { db } from './connection'
import { preferences } from './schema/preferences'

/** The stored fields of a document, over its defaults. */
export function readPreference<Value extends object>(key: string, defaults: Value): Value {
  const stored = db().select().from(preferences).where(eq(preferences.key, key)).get()
  return { ...defaults, ...stored?.value }
}
