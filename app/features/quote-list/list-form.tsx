import { getFormProps, useForm } from '@conform-to/react'
import { Form, Link, useNavigation } from '@remix-run/react'
import clipboardList from 'icon:clipboard-list'
import { type ReactElement, useEffect, useState } from 'react'
import { FormEnd, FormFailure } from '~/features/enquiries/enquiry-form'
import { MAX_ITEMS } from '~/features/enquiries/enquiry-item'
import { SenderFields } from '~/features/enquiries/sender-fields'
import { PATHS } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { InputField, TextAreaField } from '~/ui/fields'
import type { QuoteSender } from '~/ui/quote-button'
import { RequestKeyField } from '~/ui/request-key-field'
import { formError, type FormResult } from '~/ui/send-form'
import { t } from '~/ui/texts'
import type { TypedFields } from './list-form.server'
import { ListLines } from './list-lines'
import { PastedLines } from './pasted-lines'
import type { ListLine } from './quote-list.server'
import type { ReadLine } from './read-list.server'

/** `pasted` has the lines that await the buyer's confirmation. */
export type ListReply = FormResult & { lines?: ListLine[]; pasted?: ReadLine[] }

type Values = Record<
  'name' | 'phone' | 'email' | 'town' | 'company' | 'message' | 'pasted' | 'freeText' | 'freeQuantity',
  string
>
type ListFormProps = { savedLines: ListLine[]; sender?: QuoteSender; reply?: ListReply; phone?: string }

export function ListForm({ savedLines, sender, reply, phone }: ListFormProps): ReactElement {
  const navigation = useNavigation()
  const [form, fields] = useForm<Values>({ defaultValue: sender, lastResult: reply })
  // A post that never arrived has no lines, so the page keeps those of the last one that did.
  const [answered, setAnswered] = useState(reply)
  if (reply !== answered && reply?.unsent === undefined) setAnswered(reply)
  const { lines = savedLines, pasted } = answered ?? {}
  const typed = (answered?.initialValue ?? {}) as TypedFields
  const intent = navigation.formData?.get('intent')
  const [lastIntent, setLastIntent] = useState(intent)
  if (intent !== undefined && intent !== lastIntent) setLastIntent(intent)
  const failure = navigation.state === 'idle' ? formError(reply) : undefined

  // Checking a pasted list replaces the whole form, so the place scrolled to means nothing afterwards.
  const isChecking = Boolean(pasted)
  useEffect(() => {
    if (isChecking) return () => scrollTo(0, 0)
  }, [isChecking])

  // The server's reply empties the boxes whose text has become lines. React leaves a typed-in box as it is.
  useEffect(() => {
    const elements = document.forms.namedItem(form.id)?.elements
    for (const name of answered?.initialValue ? ['pasted', 'freeText', 'freeQuantity'] : []) {
      const box = elements?.namedItem(name) as HTMLInputElement | null
      if (box && answered?.initialValue?.[name] === '') box.value = ''
    }
  }, [answered, form.id])

  return (
    <Form
      method="post"
      action={PATHS.quoteList}
      replace
      preventScrollReset
      className="stack"
      {...getFormProps(form)}
    >
      {/* Enter presses a form's first button, which must not be one that removes a line. */}
      <button type="submit" name="intent" value={pasted ? 'confirm' : 'save'} hidden />
      <RequestKeyField />
      {failure && <FormFailure failure={failure} phone={phone} />}
      {pasted && <PastedLines lines={pasted} typed={typed} />}
      <div className="two-columns" hidden={isChecking}>
        <div className="stack">
          {lines.length > 0 ? (
            <div className="stack-small">
              <ListLines lines={lines} typed={typed} />
              <div className="section-heading list-summary">
                <p className="muted" role="status">
                  {fill(t.list.lines, { count: lines.length, max: MAX_ITEMS })}
                </p>
                <Button type="submit" name="intent" value="save" variant="outline" className="without-js">
                  {t.list.save}
                </Button>
                <Link className="icon-link" to={PATHS.products}>
                  {t.list.addMore}
                </Link>
              </div>
            </div>
          ) : (
            <EmptyState icon={clipboardList} title={t.list.empty} text={t.list.emptyText}>
              <Button asChild variant="outline">
                <Link to={PATHS.products}>{t.common.browseProducts}</Link>
              </Button>
            </EmptyState>
          )}
          <div className="card padded stack-small">
            <TextAreaField
              field={fields.pasted}
              label={t.list.paste}
              placeholder={'DL meth 500 kg\nLysine HCl - 10 bags'}
              rows={4}
            />
            <div className="form-footer">
              <Button type="submit" name="intent" value="read" variant="outline">
                {t.list.find}
              </Button>
            </div>
          </div>
          <div className="card padded form-grid">
            <InputField field={fields.freeText} label={t.list.unlisted} isHalf />
            <InputField field={fields.freeQuantity} label={t.list.howMuch} isHalf />
            <div className="form-footer">
              <Button type="submit" name="intent" value="free" variant="outline">
                {t.list.addLine}
              </Button>
            </div>
          </div>
        </div>
        <div className="card padded form-grid">
          <h2 className="card-heading">{t.list.details}</h2>
          <SenderFields fields={fields} />
          <TextAreaField field={fields.message} label={t.forms.optionalMessage} rows={2} />
          <FormEnd
            submitLabel={
              reply?.isUnanswered && lastIntent === 'send' ? t.connection.sendAgain : t.forms.sendRequest
            }
            intent="send"
            isSending={intent === 'send'}
          />
        </div>
      </div>
    </Form>
  )
}
