import { productChangesSchema } from '~/features/catalogue/product-schema'
import type { ProductValues } from '~/features/product-import/product-values'

/** The values as the product form would store them, or its reason for refusing them. */
export function fitToForm(values: Partial<ProductValues>): Partial<ProductValues> | string {
  if (Object.keys(values).length === 0) return values
  const { instructions, dosage, warning, precautions, storageInstructions, ...plain } = values
  const { data, error } = productChangesSchema.safeParse({
    ...plain,
    usage: { instructions, dosage },
    safetyInfo: { warning, precautions, storageInstructions },
  })
  if (error) return `${error.issues[0]?.message}.`
  const { usage, safetyInfo, ...rest } = data
  const fitted = Object.entries({ ...rest, ...usage, ...safetyInfo })
  return Object.fromEntries(fitted.filter(([, value]) => (value ?? '') !== ''))
}
