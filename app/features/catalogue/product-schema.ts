import { z } from 'zod/v4'
import { foldCase } from '~/lib/fold-case'
import {
  address,
  expectedRevision,
  flag,
  list,
  number,
  orEmpty,
  orNull,
  requiredLine,
  rows,
  unlessBlank,
} from '~/lib/record-fields'
import { line, text } from '~/lib/text-fields'
import { PLACEHOLDER_IMAGE } from './product-json'
import { FIELD_LIMITS as MAX } from './product-limits'

const NAME_AND_CATEGORY = 'Product name and category are required'

function entries(label: string): z.ZodOptional<z.ZodType<string[]>> {
  return list(label, line(`Each line of ${label}`, MAX.listEntry), MAX.listEntries).optional()
}

/** The API gives a map of label to text. The form posts rows, since Conform reads the dot in "Mol. wt" as nesting. */
function asRows(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.entries(value).map(([label, cell]: [string, unknown]) => ({
    label,
    value: typeof cell === 'number' ? String(cell) : cell,
  }))
}

const specification = z.object({
  label: requiredLine('Label', MAX.specificationLabel),
  value: requiredLine('Value', MAX.specificationValue),
})

const specifications = z
  .preprocess(asRows, rows('Specifications', specification, MAX.listEntries))
  .refine(
    (all) => new Set(all.map(({ label }) => foldCase(label))).size === all.length,
    'Two specifications have the same label',
  )

export const usageSchema = z.object(
  { instructions: orEmpty(text('Instructions', MAX.instructions)), dosage: entries('Dosage') },
  'Usage must be an object',
)

export const safetyInfoSchema = z.object(
  {
    warning: orEmpty(text('Warning', MAX.warning)),
    precautions: entries('Precautions'),
    storageInstructions: orEmpty(text('Storage', MAX.storageInstructions)),
  },
  'Safety information must be an object',
)

export const productSchema = z.object({
  name: requiredLine('Product name', MAX.name, NAME_AND_CATEGORY),
  category: requiredLine('Category', MAX.category, NAME_AND_CATEGORY),
  slug: orEmpty(line('Slug', MAX.name)),
  code: orNull(line('Code', MAX.code)),
  composition: orNull(text('Composition', MAX.composition)),
  make: orNull(line('Make', MAX.make)),
  packaging: orNull(line('Packaging', MAX.packaging)),
  shortDescription: orEmpty(text('Short description', MAX.shortDescription)),
  description: orEmpty(text('Description', MAX.description)),
  imageUrl: orNull(address('Image').overwrite((url) => (url === PLACEHOLDER_IMAGE ? '' : url))),
  datasheetUrl: orNull(address('Datasheet')),
  badge: orEmpty(line('Badge', MAX.badge)),
  rating: unlessBlank(number('Rating', 0, MAX.rating, 'decimal')),
  features: entries('Features'),
  specifications: specifications.optional(),
  usage: unlessBlank(usageSchema),
  safetyInfo: unlessBlank(safetyInfoSchema),
  isFeatured: flag('isFeatured'),
  isPrescriptionOnly: flag('isPrescriptionOnly'),
  isPublished: flag('isPublished'),
  expectedRevision,
})

export const productChangesSchema = productSchema.partial()

export type ProductInput = z.output<typeof productSchema>
export type ProductChanges = z.output<typeof productChangesSchema>
