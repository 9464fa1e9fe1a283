import { z } from 'zod/v4'
import {
  address,
  expectedRevision,
  number,
  orNull,
  requiredLine,
  requiredText,
  unlessBlank,
} from '~/lib/record-fields'

export const testimonialSchema = z.object({
  name: requiredLine('Name', 120),
  position: requiredLine('Position', 200),
  content: requiredText('Content', 2000),
  rating: unlessBlank(number('Rating', 1, 5)),
  avatarUrl: orNull(address('Avatar')),
  expectedRevision,
})

export const testimonialChangesSchema = testimonialSchema.partial()

export type TestimonialInput = z.output<typeof testimonialSchema>
export type TestimonialChanges = z.output<typeof testimonialChangesSchema>
