import { useFormMetadata } from '@conform-to/react'
import { Card } from '@radix-ui/themes'
import chevronDown from 'icon:chevron-down'
import type { ReactElement } from 'react'
import { MAX_EXAMPLE_LENGTH, MAX_EXAMPLES, MAX_NEEDS, MAX_TITLE_LENGTH } from '~/features/guide/limits'
import type { StoredEntry } from '~/features/guide/manage-entries.server'
import { NEED_NAMES } from '~/features/guide/need-names'
import { TRANSLATED_LANGUAGES } from '~/features/translations/translation'
import { LANGUAGE_NAMES } from '~/lib/language'
import { GUIDE_SUBJECTS } from '~/texts/guide-subjects'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { CheckBox, Input, Select, TextBox } from '~/ui/admin/fields'
import { PreviewLink } from '~/ui/admin/preview-link'
import { atLeastOneRow, RowsField } from '~/ui/admin/rows-field'
import { Icon } from '~/ui/icon'
import { Notice } from '~/ui/notice'
import type { GuideText } from '~db/schema/guide'

const SOURCE_COLUMNS = [
  { name: 'name', label: 'Source Name' },
  { name: 'url', label: 'Web Address' },
]

function textValues(text: GuideText | undefined): object | undefined {
  return text && { ...text, examples: text.examples.join('\n') }
}

function formValues(entry: StoredEntry | undefined, question: string): object {
  if (!entry) {
    const [title, examples] = [MAX_TITLE_LENGTH, MAX_EXAMPLE_LENGTH].map((max) => question.slice(0, max))
    return { isPublished: true, title, examples, sources: atLeastOneRow() }
  }
  const { hi, te } = entry.translations
  return {
    ...textValues(entry),
    translations: { hi: textValues(hi), te: textValues(te) },
    sources: atLeastOneRow(entry.sources),
  }
}

function Translations(): ReactElement {
  const faults = Object.keys(useFormMetadata().allErrors)
  return (
    <Card size="3" className="accordion page-metadata">
      {TRANSLATED_LANGUAGES.map((lang) => {
        const language = LANGUAGE_NAMES[lang]
        const prefix = `translations.${lang}`
        return (
          <details key={lang} open={faults.some((name) => name.startsWith(prefix))} suppressHydrationWarning>
            <summary>
              {language} (optional)
              <Icon path={chevronDown} />
            </summary>
            <div className="form-grid">
              <p className="muted fine-print">
                Without a {language} title and answer, visitors get the English. Nothing is translated for
                you: when you change the English, change this too.
              </p>
              <Input name={`${prefix}.title`} label={`${language} Title`} lang={lang} />
              <TextBox name={`${prefix}.answer`} label={`${language} Answer`} lang={lang} rows={8} />
              <TextBox
                name={`${prefix}.callVet`}
                label={`When to Call a Veterinarian, in ${language}`}
                lang={lang}
              />
              <TextBox
                name={`${prefix}.examples`}
                label={`${language} Example Questions`}
                hint={`One a line, in ${language} or in English letters.`}
                lang={lang}
                rows={5}
              />
            </div>
          </details>
        )
      })}
    </Card>
  )
}

type EntryFormProps = { entry?: StoredEntry; question: string; cancelPath: string }

/** A new entry starts with `question` as its title and first example. */
export function EntryForm({ entry, question, cancelPath }: EntryFormProps): ReactElement {
  return (
    <AdminForm
      defaults={formValues(entry, question)}
      revision={entry?.revision}
      submitLabel="Save Entry"
      cancelPath={cancelPath}
      actions={entry && <PreviewLink kind="guide" id={entry.id} />}
    >
      {entry?.origin === 'supplied' && (
        <Notice kind="info">
          This entry was written by an AI model, and no veterinarian has checked it. Once you save it,
          upgrades no longer change it.
        </Notice>
      )}
      <FormSection title="Entry" hint="An entry needs a title, a subject and an answer.">
        <Input name="title" label="Title" hint="The chat also offers this as a question to tap." required />
        <Select
          name="subject"
          label="Subject"
          placeholder="Select a subject"
          options={Object.entries(GUIDE_SUBJECTS)}
          required
          isHalf
        />
        <TextBox
          name="answer"
          label="Answer"
          hint="About 40 to 120 words. Start a line with a dash and a space to make a list. Do not name an antibiotic or give a medicine's dose."
          rows={8}
          required
        />
        <TextBox name="callVet" label="When to Call a Veterinarian" hint="Optional: one sentence." rows={2} />
        <TextBox
          name="examples"
          label="Example Questions"
          hint={`One a line, up to ${MAX_EXAMPLES}, as farmers would type them. They help the search and the chat to find this entry. Visitors never see them.`}
          rows={6}
        />
      </FormSection>
      <Translations />
      <FormSection
        title="Products to show"
        hint="Optional: choose what the farmer needs, and matching products from your catalogue appear under the answer. Antibiotics never appear. Other prescription medicines appear only under the subjects for worms, vaccination and buyers."
      >
        {Array.from({ length: MAX_NEEDS }, (_, index) => (
          <Select
            key={index}
            name={`needs[${index}]`}
            label={`Need ${index + 1}`}
            placeholder="None"
            options={Object.entries(NEED_NAMES)}
            isHalf
          />
        ))}
      </FormSection>
      <FormSection title="Details" hint="Name a source for any figure in the answer.">
        <RowsField name="sources" legend="Sources" noun="Source" columns={SOURCE_COLUMNS} />
        <Input
          name="slug"
          label="Slug"
          hint="The end of the address. Leave empty to make it from the title."
          isHalf
        />
        <CheckBox
          name="isPublished"
          label="Published"
          hint="Untick to hide it from the guide and the chat."
        />
      </FormSection>
    </AdminForm>
  )
}
