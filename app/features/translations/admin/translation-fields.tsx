import { useFormMetadata } from '@conform-to/react'
import { Card } from '@radix-ui/themes'
import { Link } from '@remix-run/react'
import chevronDown from 'icon:chevron-down'
import type { ReactElement } from 'react'
import type { TranslatedPlace } from '~/features/translations/read-translations.server'
import {
  fingerprint,
  type Original,
  TRANSLATED_LANGUAGES,
  type TranslatedField,
  type TranslatedFields,
} from '~/features/translations/translation'
import { LANGUAGE_NAMES } from '~/lib/language'
import { ADMIN_PATHS } from '~/lib/paths'
import { Input, TextBox } from '~/ui/admin/fields'
import { Icon } from '~/ui/icon'
import { Badge } from '~/ui/tone'
import { boxRows, layoutHint } from './translation-boxes'

// A form asks for each key four times, and the longest FAQ has half a million characters to hash.
const rowKeys = new WeakMap<Original, string>()

function rowKey(place: Original): string {
  const key = rowKeys.get(place) ?? `r${place.row}_${fingerprint(place.english)}`
  rowKeys.set(place, key)
  return key
}

/** Gives the form's default for `translations`. A waiting text is in its box, so that staff can mend it. */
export function translationDefaults(places: TranslatedPlace[]): object {
  const languages = TRANSLATED_LANGUAGES.map((language) => {
    const values: Record<string, string | Record<string, string>> = {}
    for (const place of places) {
      const text = place[language].waiting?.text ?? place[language].text
      values[place.field] =
        place.row === undefined ? text : Object.assign(values[place.field] ?? {}, { [rowKey(place)]: text })
    }
    return [language, values] as const
  })
  return Object.fromEntries(languages)
}

function PlaceFields({
  place,
  definition,
}: {
  place: TranslatedPlace
  definition: TranslatedField
}): ReactElement {
  const path = place.row === undefined ? place.field : `${place.field}.${rowKey(place)}`
  const hint = layoutHint(definition)
  return (
    <fieldset className="translated-place">
      <legend>{place.label}</legend>
      {place.english && <p className="original keep-lines">{place.english}</p>}
      <div className="form-grid">
        {TRANSLATED_LANGUAGES.map((language) => {
          const props = {
            name: `translations.${language}.${path}`,
            label: LANGUAGE_NAMES[language],
            lang: language,
            isHalf: true,
            hint: place[language].waiting && (
              <>
                <Badge color="yellow">Waiting</Badge> This was made from older English. Correct it here, or{' '}
                <Link to={ADMIN_PATHS.translations}>confirm it</Link>.
              </>
            ),
          }
          return definition.kind === 'line' ? (
            <Input key={language} {...props} />
          ) : (
            <TextBox key={language} {...props} rows={boxRows(place.english)} />
          )
        })}
      </div>
      {hint && <p className="muted fine-print">{hint}</p>}
    </fieldset>
  )
}

type TranslationFieldsProps = { fields: TranslatedFields; places: TranslatedPlace[]; hint?: string }

/** The last part of an AdminForm. It stays folded unless one of its fields has an error. */
export function TranslationFields({ fields, places, hint }: TranslationFieldsProps): ReactElement {
  const hasError = Object.keys(useFormMetadata().allErrors).some((name) => name.startsWith('translations'))
  const waiting = places.flatMap(({ hi, te }) => [hi, te]).filter((state) => state.waiting).length
  return (
    <Card size="3">
      <details className="translations" open={hasError || undefined}>
        <summary>
          <strong className="card-heading">Hindi and Telugu</strong>
          {waiting > 0 ? (
            <Badge color="yellow">{waiting} waiting</Badge>
          ) : (
            <span className="muted fine-print">Optional</span>
          )}
          <Icon path={chevronDown} />
        </summary>
        <div className="stack">
          <p className="muted fine-print">
            Where a box is empty, visitors get the English. If you change the English, change its translation
            too: until you do, or confirm it, visitors get the new English. {hint}
          </p>
          {places.map((place) => (
            <PlaceFields
              key={place.row === undefined ? place.field : `${place.field} ${rowKey(place)}`}
              place={place}
              definition={fields[place.field] as TranslatedField}
            />
          ))}
        </div>
      </details>
    </Card>
  )
}
