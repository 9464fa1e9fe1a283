import { db } from '~db/connection'
import { productCategories } from '~db/schema/catalogue'

export function isDatabaseAnswering(): boolean {
  try {
    db().select({ id: productCategories.id }).from(productCategories).limit(1).all()
    return true
  } catch (error) {
    console.error(error)
    return false
  }
}
