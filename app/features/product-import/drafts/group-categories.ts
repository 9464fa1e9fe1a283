// Many lists name a category only on the first row of its group, and so does a merged cell that is saved as CSV.
import { categoryKey, singleLine } from '~/features/product-import/text'
import { isDitto } from './placeholders'
import type { SheetRow } from './sheet-rows'

/**
 * Gives the category of each row that leaves it to the first row of its group. A list that merely lacks some
 * categories gives none: it starts without one, names one twice running, or has few gaps.
 */
export function findGroupCategories(rows: SheetRow[], categoryAt: number): Map<SheetRow, string> {
  const found = new Map<SheetRow, string>()
  let [group, groups, above] = ['', 0, '']
  for (const row of rows) {
    const cell = row.cells[categoryAt] ?? ''
    const isRepeat = cell !== '' && (categoryKey(cell) === categoryKey(above) || isDitto(cell, false))
    if (isRepeat || (!cell && !group)) return new Map()
    if (!cell) found.set(row, group)
    else if (row.saying.includes(categoryAt)) [group, groups] = [singleLine(cell), groups + 1]
    above = cell
  }
  return groups > 1 && found.size >= groups ? found : new Map<SheetRow, string>()
}
