import { stateOf, waitingIn } from '~/features/translations/read-translations.server'
import {
  fingerprint,
  labelOf,
  type Original,
  TRANSLATED_LANGUAGES,
  type TranslatedField,
  type TranslatedLanguage,
} from '~/features/translations/translation'
import { translationRule } from '~/features/translations/translation-schema'
import { ConflictError, InvalidError, throwNotFound } from '~/lib/errors'
import { foldCase } from '~/lib/fold-case'
import { LANGUAGE_NAMES } from '~/lib/language'
import { inTurns } from '~/lib/turns.server'
import type { Work } from '~/lib/work'
import { write } from '~db/connection'
import { findTranslatedRecord, type TranslatedRecord, translatedRecords } from './records.server'
import type { Review, WaitingTranslation } from './review-schema'

const ENGLISH_CHANGED = 'The English has changed again since you opened this. Please compare it once more.'
const ALREADY_DONE =
  'Someone else has dealt with this translation since you opened it, so yours was not saved.'

/** The key names the place and the English there, so that nobody confirms a text against English they have not seen. */
function keyOf({ kind, id }: TranslatedRecord, original: Original, language: TranslatedLanguage): string {
  const { field, row = '', english, facts = {} } = original
  return [kind, id ?? '', language, field, row, fingerprint(english + Object.values(facts).join())].join('-')
}

/** Shows the values that a translation spells out, since one of them may be all that has changed. */
function withFacts(english: string, names: string[], facts: Original['facts'] = {}): string {
  return names.reduce((text, name) => text.replaceAll(name, () => facts[name] ?? name), english)
}

function* findWaiting(search: string): Work<WaitingTranslation[]> {
  const wanted = foldCase(search)
  const all: WaitingTranslation[] = []
  for (const record of translatedRecords()) {
    yield
    for (const { original, made } of waitingIn(record)) {
      const { kind, id, name } = record
      const label = labelOf(record.fields, original)
      if (wanted && !foldCase(`${name} ${label} ${LANGUAGE_NAMES[made.language]}`).includes(wanted)) continue
      const spelt = Object.keys(made.facts ?? {})
      all.push({
        key: keyOf(record, original, made.language),
        ...{ kind, id, name, label },
        field: original.field,
        row: original.row ?? null,
        language: made.language,
        text: made.text,
        madeFrom: withFacts(made.english, spelt, made.facts),
        english: withFacts(original.english, spelt, original.facts),
      })
    }
  }
  return all
}

export function listWaiting(search: string): Promise<WaitingTranslation[]> {
  return inTurns(findWaiting(search))
}

/** Confirms, replaces or removes a waiting translation. Sending the same again changes nothing. */
export function reviewTranslation({ key, text }: Review): Promise<void> {
  return write(() => {
    const [kind = '', id, code, field] = key.split('-')
    const language = TRANSLATED_LANGUAGES.find((known) => known === code) ?? throwNotFound('Translation')
    const record = findTranslatedRecord(kind, Number(id) || 0) ?? throwNotFound('Translation')
    const original = record.originals.find(
      (one) => one.field === field && keyOf(record, one, language) === key,
    )
    if (!original) throw new ConflictError(ENGLISH_CHANGED)

    const { text: shown, waiting } = stateOf(record.stored, original, language)
    const rule = translationRule(record.fields[original.field] as TranslatedField, language)
    const { data, error } = rule.safeParse(text ?? waiting?.text ?? shown)
    if (error) throw InvalidError.inField('text', error.issues[0]?.message ?? '')
    if (waiting)
      record.save({ language, field: original.field, row: original.row, text: data, isConfirmed: true })
    else if (data !== shown) throw new ConflictError(ALREADY_DONE)
  })
}
