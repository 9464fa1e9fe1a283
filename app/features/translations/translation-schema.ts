// The rules for `translations: { hi: { field: text }, te: … }`, as a script or a form sends it.
import { z } from 'zod/v4'
import { LANGUAGE_NAMES } from '~/lib/language'
import { line, text } from '~/lib/text-fields'
import { pairOf, rowOf } from './field-texts'
import {
  type GivenTranslation,
  type Place,
  TRANSLATED_LANGUAGES,
  type TranslatedField,
  type TranslatedFields,
  type TranslatedLanguage,
} from './translation'

/** A row that is null is left alone. A form's rows are keyed by their place and their English: see `admin/translation-fields.tsx`. */
type GivenRows = (string | null)[] | Record<string, string>
export type TranslationsInput = Partial<
  Record<TranslatedLanguage, Record<string, string | GivenRows | null | undefined> | null>
> | null

/** A translation may be this much longer than its English may be, within what a spreadsheet's cell holds. */
const ROOM = 2
const MAX_LENGTH = 30_000
const ROW_KEY = /^r(\d+)_(\w+)$/

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const areTexts = (values: unknown[]): values is string[] => values.every((value) => typeof value === 'string')

/** Joins a list, a map of pairs or a row into its one text. Anything else is left for the rule to refuse. */
function asText(definition: TranslatedField, value: unknown): unknown {
  const { kind } = definition
  if (kind === 'rows' && isObject(value)) {
    const [first, rest] = definition.cells.map((cell) => value[cell] ?? '')
    return typeof first === 'string' && typeof rest === 'string'
      ? `${first.replace(/\s+/g, ' ')}\n${rest}`
      : value
  }
  if (kind !== 'list' && kind !== 'pairs') return value ?? ''
  const entries: unknown = kind === 'pairs' && isObject(value) ? Object.entries(value) : value
  if (!Array.isArray(entries)) return value ?? ''
  const lines = entries.map((entry: unknown) => {
    const cells: unknown = isObject(entry) ? [entry.label, entry.value] : entry
    return kind === 'pairs' && Array.isArray(cells) && areTexts(cells) ? cells.join(': ') : entry
  })
  return areTexts(lines) ? lines.join('\n') : value
}

/** The rule for the one text of a place. The import and the list of waiting translations use it too. */
export function translationRule(definition: TranslatedField, language: TranslatedLanguage): z.ZodString {
  const label = `${definition.label} in ${LANGUAGE_NAMES[language]}`
  const max = Math.min(definition.max * ROOM, MAX_LENGTH)
  if (definition.kind === 'line') return line(label, max)
  if (definition.kind === 'text') return text(label, max)
  if (definition.kind === 'rows') {
    const { cells } = definition
    return text(label, max).refine(
      (typed) => typed === '' || Object.values(rowOf(cells, typed)).every(Boolean),
      `${label} needs the ${cells[0]} on the first line, and the ${cells[1]} below it`,
    )
  }
  const lines = text(label, max).overwrite((typed) => typed.replace(/\s*\n\s*/g, '\n'))
  if (definition.kind === 'list') return lines
  return lines.refine(
    (typed) => typed === '' || typed.split('\n').every(pairOf),
    `Each line of ${label} must be like "Label: value"`,
  )
}

function fieldRule(definition: TranslatedField, language: TranslatedLanguage): z.ZodType {
  const one = z.preprocess((value) => asText(definition, value), translationRule(definition, language))
  if (definition.kind !== 'rows') return one.optional()
  const rows = z.array(one.nullable(), `${definition.label} in ${LANGUAGE_NAMES[language]} must be a list`)
  const keyedRows = z.record(z.string().regex(ROW_KEY), one)
  return z
    .unknown()
    .transform((value, context) => {
      const isKeyed = isObject(value) && Object.keys(value).every((key) => ROW_KEY.test(key))
      const { data, error } = (isKeyed ? keyedRows : rows).safeParse(value ?? [])
      for (const { message, path } of error?.issues ?? []) context.addIssue({ code: 'custom', message, path })
      return data
    })
    .optional()
}

/** The fields of `groups`, such as a product's `usage`, may be nested as they are in the English. */
export function translationsSchema(
  fields: TranslatedFields,
  groups: string[] = [],
): z.ZodOptional<z.ZodType<TranslationsInput>> {
  const flattened = (value: unknown): unknown =>
    isObject(value)
      ? Object.fromEntries(
          Object.entries(value).flatMap(([key, item]) =>
            groups.includes(key) && isObject(item) ? Object.entries(item) : [[key, item]],
          ),
        )
      : value
  const inLanguage = (language: TranslatedLanguage): z.ZodType => {
    const shape = Object.entries(fields).map(
      ([field, definition]) => [field, fieldRule(definition, language)] as const,
    )
    const error = `translations.${language} must be an object of these fields only: ${Object.keys(fields).join(', ')}`
    return z.preprocess(flattened, z.strictObject(Object.fromEntries(shape), error).nullable()).optional()
  }
  const languages = z.strictObject(
    { hi: inLanguage('hi'), te: inLanguage('te') },
    'translations must be an object of these languages only: hi, te',
  )
  return (languages.nullable() as z.ZodType<TranslationsInput>).optional()
}

/** Lists what the input gives for a record with these places. Null, or an empty list of rows, removes all under it. */
export function givenTranslations(input: TranslationsInput | undefined, places: Place[]): GivenTranslation[] {
  return TRANSLATED_LANGUAGES.flatMap((language) => {
    const removed = (some: Place[]): GivenTranslation[] =>
      some.map(({ field, row }) => ({ language, field, row, text: '' }))
    if (input === null || input?.[language] === null) return removed(places)

    return Object.entries(input?.[language] ?? {}).flatMap(([field, value]): GivenTranslation[] => {
      if (value === undefined || value === null) return []
      if (typeof value === 'string') return [{ language, field, text: value }]
      if (!Array.isArray(value)) {
        return Object.entries(value).map(([key, typed]) => {
          const [, row, shownBeside] = ROW_KEY.exec(key) ?? []
          return { language, field, row: Number(row), shownBeside, text: typed }
        })
      }
      if (value.length === 0) return removed(places.filter((place) => place.field === field))
      return value.flatMap((typed, row) => (typed === null ? [] : { language, field, row, text: typed }))
    })
  })
}

function answerRule(definition: TranslatedField): z.ZodType {
  if (definition.kind === 'list') return z.array(z.string())
  if (definition.kind === 'pairs') return z.record(z.string(), z.string())
  if (definition.kind !== 'rows') return z.string()
  return z.array(z.object(Object.fromEntries(definition.cells.map((cell) => [cell, z.string()]))).nullable())
}

/** The shape that `translationsJson` gives, for OpenAPI. */
export function translationsAnswer(
  fields: TranslatedFields,
): z.ZodType<Partial<Record<TranslatedLanguage, Record<string, unknown>>>> {
  const shape = Object.entries(fields).map(
    ([field, definition]) => [field, answerRule(definition).optional()] as const,
  )
  const texts = z.object(Object.fromEntries(shape)).optional()
  return z.object({ hi: texts, te: texts }).describe('A translation of older English is left out.')
}
