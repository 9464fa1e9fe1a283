import type { z } from 'zod/v4'
import { productSchema, safetyInfoSchema, usageSchema } from '~/features/catalogue/product-schema'
import type { ProductField, ProductValues } from '~/features/product-import/product-values'

const FORM_FIELDS: Record<ProductField, z.ZodType> = {
  ...productSchema.shape,
  ...usageSchema.shape,
  ...safetyInfoSchema.shape,
}

/** The values as the product form would store them, or its reason for refusing them. */
export function fitToForm(values: Partial<ProductValues>): Partial<ProductValues> | string {
  const fitted: Partial<Record<ProductField, unknown>> = {}
  for (const field of Object.keys(values) as ProductField[]) {
    const { data, error } = FORM_FIELDS[field].safeParse(values[field])
    if (error) return `${error.issues[0]?.message}.`
    if ((data ?? '') !== '') fitted[field] = data
  }
  return fitted as Partial<ProductValues>
}
