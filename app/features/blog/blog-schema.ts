import { z } from 'zod/v4'
import {
  address,
  colour,
  expectedRevision,
  flag,
  list,
  orEmpty,
  orNull,
  requiredAddress,
  requiredLine,
  requiredText,
  unlessBlank,
} from '~/lib/record-fields'
import { html, line } from '~/lib/text-fields'

const NOT_A_DATE = 'Date must be a date such as 2026-12-25'
// The century is checked because a date input reads a year typed as 26 as the year 0026.
const day = z.iso.date(NOT_A_DATE).regex(/^(19|20)/, NOT_A_DATE)

export const postSchema = z.object({
  title: requiredLine('Title', 200),
  slug: orEmpty(line('Slug', 200)),
  excerpt: requiredText('Excerpt', 600),
  content: orEmpty(html('Content', 500_000)),
  imageUrl: requiredAddress('Featured image'),
  author: requiredLine('Author', 120),
  authorImageUrl: orNull(address('Author image')),
  category: requiredLine('Category', 100),
  categoryColor: orNull(colour('Category colour')),
  tags: list('Tags', line('Each tag', 60), 30, /,/).optional(),
  /** API clients send `date` at every save, so it counts only when the post is created. */
  date: unlessBlank(z.union([z.iso.datetime({ offset: true }), day], NOT_A_DATE)),
  /** `publishedOn` is the field that changes the publication date of an existing post. */
  publishedOn: unlessBlank(day),
  isPublished: flag('isPublished'),
  expectedRevision,
})

export const blogCategorySchema = z.object({
  name: requiredLine('Name', 100),
  /** The slug is read only when the category is created, because its address never changes. */
  slug: orEmpty(line('Slug', 200)),
  description: requiredText('Description', 500),
  expectedRevision,
})

export const postChangesSchema = postSchema.partial()
export const blogCategoryChangesSchema = blogCategorySchema.partial()

export type PostInput = z.output<typeof postSchema>
export type PostChanges = z.output<typeof postChangesSchema>
export type BlogCategoryInput = z.output<typeof blogCategorySchema>
export type BlogCategoryChanges = z.output<typeof blogCategoryChangesSchema>
