import { z } from 'zod/v4'
import {
  address,
  expectedRevision,
  flag,
  list,
  orEmpty,
  requiredLine,
  requiredText,
  rows,
} from '~/lib/record-fields'
import { line, text } from '~/lib/text-fields'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { MAX_EXAMPLE_LENGTH, MAX_EXAMPLES, MAX_NEEDS, MAX_TITLE_LENGTH } from './limits'
import { NEED_NAMES } from './need-names'

const MAX_ANSWER_LENGTH = 2000
const SUBJECTS = Object.keys(GUIDE_SUBJECTS)
const NEEDS = Object.keys(NEED_NAMES)

const withoutRepeats = (items: string[]): string[] => [...new Set(items)]

const optionalTexts = {
  callVet: orEmpty(text('When to call a veterinarian', 400)),
  examples: list('Example questions', line('Each example question', MAX_EXAMPLE_LENGTH), MAX_EXAMPLES)
    .transform(withoutRepeats)
    .optional(),
}

/** Null removes the translation, and so does emptying all of its fields. */
const translation = z
  .object(
    {
      title: orEmpty(line('Title', MAX_TITLE_LENGTH)),
      answer: orEmpty(text('Answer', MAX_ANSWER_LENGTH)),
      ...optionalTexts,
    },
    'A translation must be an object',
  )
  .nullish()

const source = z.object(
  {
    name: requiredLine('Source name', 300),
    url: orEmpty(address('Web address')).transform((url) => url ?? ''),
  },
  'Each source must have a name and a url',
)

export const guideEntrySchema = z.object({
  title: requiredLine('Title', MAX_TITLE_LENGTH),
  slug: orEmpty(line('Slug', 200)),
  subject: z.enum(SUBJECTS, {
    error: ({ input }) => (input ? `Subject must be one of: ${SUBJECTS.join(', ')}` : 'Subject is required'),
  }),
  answer: requiredText('Answer', MAX_ANSWER_LENGTH),
  ...optionalTexts,
  translations: z
    .strictObject({ hi: translation, te: translation }, 'translations must be an object with hi, te or both')
    .optional(),
  needs: list('Needs', z.enum(NEEDS, `Each need must be one of: ${NEEDS.join(', ')}`), MAX_NEEDS)
    .transform(withoutRepeats)
    .optional()
    .describe(`Up to ${MAX_NEEDS} of: ${NEEDS.join(', ')}.`),
  sources: rows('Sources', source, 8).optional(),
  isPublished: flag('isPublished'),
  expectedRevision,
})

export const guideEntryChangesSchema = guideEntrySchema.partial()

export type GuideEntryInput = z.output<typeof guideEntrySchema>
export type GuideEntryChanges = z.output<typeof guideEntryChangesSchema>
