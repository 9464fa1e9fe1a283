import { fieldsWithMissingFile } from '~/features/catalogue/file-fields'
import type { Filler } from '~/features/catalogue/filler.server'
import type { Drafts } from '~/features/product-import/drafts/draft'
import { checkCategory, checkRows } from '~/features/product-import/drafts/field-cells'
import { FIELD_HEADINGS, PRODUCT_FIELDS } from '~/features/catalogue/product-fields'
import type { ProductValues } from '~/features/catalogue/product-values'
import type { LayoutChoices } from '~/features/product-import/layout/layout'
import type { Catalogue, StoredProduct } from '~/features/product-import/stored-product'
import { type OnProgress, ROWS_PER_REPORT } from '~/features/product-import/progress'
import { addNotice, listInWords, quote } from '~/features/product-import/remarks'
import { type CategoryFinder, categoryFinder, DEFAULT_CATEGORY } from './categories'
import { findChanges, losesLetters, mergeSpecifications, newValues } from './changes'
import { fitToForm } from './fit-to-form'
import { type Match, matchProducts } from './match-products'
import type { ImportPlan } from './plan'
import {
  LEFT_WAITING,
  type TranslationChange,
  type TranslationPlanner,
  translationPlanner,
} from './plan-translations'
import { settleTrashed } from './trashed-products'

export const NO_NAME = 'The row has no product name.'
const NUMBER_AS_NAME = "A new product's name is only a number. Check that the right column is taken as Name."
const GROUP_CATEGORY =
  'The file names each category once, so a new product without one takes the category above it. Write "-" in a cell that should not.'
const MISSING_FILE =
  'A photo or PDF that is not in the media library is left out, and the product keeps what it has. Upload the file first, or check its address.'
/** Excel writes a long number in this form when it saves a CSV, and the other digits are lost. */
const SHORTENED_NUMBER = /^\d([.,]\d+E\+?|E\+)\d{2,3}$/i

function valuesOf({ draft, product, isByName }: Match, categories: CategoryFinder): Partial<ProductValues> {
  const { category: written = product ? undefined : draft.groupCategory, ...rest } = draft.values
  const values: Partial<ProductValues> = rest
  const category = written === undefined ? undefined : categories.find(written)
  if (category) values.category = category
  // A row that matched by name does not rename the product: "LYSINE" leaves Lysine as it is.
  if (isByName) delete values.name
  if (draft.addedSpecifications.length > 0) {
    const base = values.specifications ?? product?.specifications ?? []
    values.specifications = mergeSpecifications(base, draft.addedSpecifications)
  }
  return values
}

/** An export keeps its old filler when staff rename a product in it, and that is no change to the stored filler. */
function dropFiller(values: Partial<ProductValues>, product: StoredProduct, filler: Filler): void {
  const areBothFiller = (field: 'shortDescription' | 'description'): boolean =>
    [values[field], product[field]].every(
      (text) => text && filler.without({ ...product, [field]: text })[field] === '',
    )
  if (areBothFiller('shortDescription')) delete values.shortDescription
  if (areBothFiller('description')) delete values.description
}

/** Adds the row to the plan, or says why it cannot be. */
function planRow(
  match: Match,
  categories: CategoryFinder,
  planTranslations: TranslationPlanner,
  plan: ImportPlan,
  { filler, isMissingFile }: Catalogue,
): string | undefined {
  const { product, draft, isInTrash } = match
  const { row } = draft
  const values = valuesOf(match, categories)
  if (product && filler) dropFiller(values, product, filler)
  const fault =
    checkCategory(values.category ?? '') ??
    checkRows(PRODUCT_FIELDS.specifications, values.specifications ?? [])
  if (fault) return fault

  const fitted = fitToForm(product ? newValues(findChanges(product, values)) : values)
  if (typeof fitted === 'string') return fitted
  if (fitted.code && SHORTENED_NUMBER.test(fitted.code)) {
    return `Excel has shortened the code to ${quote(fitted.code)}, and its other digits are lost. Format the column as text, type the code again and save the file as .xlsx.`
  }
  for (const field of isMissingFile ? fieldsWithMissingFile(fitted, isMissingFile) : []) {
    fitted[field] = undefined
    addNotice(plan, MISSING_FILE, row)
  }

  function translationsBeside(english: Partial<ProductValues>): { translations?: TranslationChange[] } {
    const { changes, leavesWaiting } = planTranslations(product, english, draft.translations)
    if (leavesWaiting) addNotice(plan, LEFT_WAITING, row)
    return changes.length > 0 ? { translations: changes } : {}
  }

  if (!product) {
    const { name, category = categories.find(DEFAULT_CATEGORY) ?? DEFAULT_CATEGORY } = fitted
    if (!name) return NO_NAME
    if (/^[\d\s.,]+$/.test(name)) addNotice(plan, NUMBER_AS_NAME, row)
    if (draft.groupCategory) addNotice(plan, GROUP_CATEGORY, row)
    plan.creates.push({
      row,
      values: { ...fitted, name, category },
      ...(!fitted.category && { hasNoCategory: true }),
      ...translationsBeside(fitted),
    })
    return undefined
  }

  const { id, revision, name } = product
  const changes = findChanges(product, fitted)
  const garbled = changes.find(losesLetters)
  if (garbled) {
    return `${FIELD_HEADINGS[garbled.field]} of ${quote(name)} has question marks in place of its letters. Save the file as .xlsx or "CSV UTF-8", not as plain CSV.`
  }
  const translated = translationsBeside(newValues(changes))
  if (changes.length === 0 && !translated.translations && !isInTrash) plan.unchanged.push({ row, id, name })
  else
    plan.updates.push({
      row,
      id,
      revision,
      name,
      values: newValues(changes),
      changes,
      ...translated,
      isRestored: isInTrash,
    })
  return undefined
}

/** Works out what importing the drafts would do to the catalogue. Changes neither. */
export function planImport(
  { products, shop, skipped, errors, notices }: Drafts,
  catalogue: Catalogue,
  choices: LayoutChoices,
  onProgress?: OnProgress,
): ImportPlan {
  const plan: ImportPlan = {
    creates: [],
    updates: [],
    unchanged: [],
    newCategories: [],
    categoryReadings: [],
    ...structuredClone({ skipped, errors, notices }),
  }
  const categories = categoryFinder(catalogue.categories, shop, choices.categories)
  const matches = settleTrashed(
    matchProducts(products, catalogue.products, plan),
    catalogue.trashed ?? [],
    choices,
    plan,
  )
  const planTranslations = translationPlanner(catalogue.products)
  matches.forEach((match, index) => {
    if (index % ROWS_PER_REPORT === 0) onProgress?.({ step: 'matching', fraction: index / matches.length })
    const message = planRow(match, categories, planTranslations, plan, catalogue)
    if (message) plan.errors.push({ row: match.draft.row, message })
  })

  const used = new Set([...plan.creates, ...plan.updates].flatMap(({ values }) => values.category ?? []))
  plan.newCategories = [...used].filter((name) => !categories.isStored(name))
  plan.categoryReadings = categories.readings()
  const taken = plan.categoryReadings.flatMap(({ written, existing }) =>
    existing ? `${quote(written)} as ${quote(existing)}` : [],
  )
  if (taken.length > 0)
    plan.notices.push({
      message: `The file's categories are read as yours: ${listInWords(taken)}.`,
      rows: [],
    })
  plan.skipped.sort((a, b) => a.row - b.row)
  plan.errors.sort((a, b) => a.row - b.row)
  onProgress?.({ step: 'matching', fraction: 1 })
  return plan
}
