import { getFormProps, useForm } from '@conform-to/react'
import { Form, useNavigation, useSearchParams } from '@remix-run/react'
import type { ReactElement } from 'react'
import { FormFailure } from '~/features/enquiries/enquiry-form'
import { PATHS } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { Button } from '~/ui/button'
import { TextAreaField } from '~/ui/fields'
import { RequestKeyField } from '~/ui/request-key-field'
import type { FormResult } from '~/ui/send-form'
import { langOf, localPath, t } from '~/ui/texts'
import type { OwnConversation } from './chat'
import { Message } from './message'
import { ProviderNotice, VisitorFields, type VisitorValues } from './visitor-fields'

type PlainChatProps = OwnConversation & { assistantName: string; phone?: string; reply?: FormResult }

function callBackForm(messageId: number): ReactElement {
  return (
    <Form replace method="post" action={PATHS.chat}>
      <input type="hidden" name="messageId" value={messageId} />
      <Button type="submit" variant="outline" size="2">
        {t.chat.callMeBack}
      </Button>
    </Form>
  )
}

export function PlainChat({
  visitor,
  messages,
  aiProviderNotice,
  assistantName,
  phone,
  reply,
}: PlainChatProps): ReactElement {
  const [query] = useSearchParams()
  const [form, fields] = useForm<VisitorValues & { query: string }>({
    id: 'write',
    defaultValue: visitor,
    lastResult: reply,
  })
  const isSending = useNavigation().formMethod === 'POST'
  const asksDetails = !visitor || query.has('details')
  const failure = reply?.error?.['']?.[0] ?? reply?.error?.messageId?.[0] ?? reply?.error?.isHelpful?.[0]
  const lastQuestion = messages.findLast(({ role }) => role === 'user')

  return (
    <div className="container page reading-column">
      <header className="page-heading">
        <h1 lang={langOf(assistantName)}>{assistantName}</h1>
        <p className="lead">{t.chat.lead}</p>
      </header>
      <div className="card padded stack plain-chat">
        <div className="chat-log" role="log" aria-label={t.chat.conversation}>
          <Message message={{ role: 'assistant', content: t.chat.welcome }} />
          {messages.map((message) => (
            <Message
              key={message.messageId}
              id={message === lastQuestion ? 'latest' : undefined}
              message={message}
              visitor={visitor}
              callBack={callBackForm}
            />
          ))}
        </div>
        <Form
          replace
          method="post"
          action={asksDetails ? `${PATHS.chat}?details` : PATHS.chat}
          className="form-grid"
          {...getFormProps(form)}
        >
          <RequestKeyField />
          {asksDetails && (
            <>
              <div className="stack-small">
                <h2 className="card-heading">{t.chat.beforeWeContinue}</h2>
                <p className="muted">{t.chat.whatIsStored}</p>
                <ProviderNotice text={aiProviderNotice} />
              </div>
              <VisitorFields fields={fields} />
            </>
          )}
          <TextAreaField field={fields.query} label={t.forms.message} placeholder={t.chat.type} rows={2} />
          {failure && !isSending && <FormFailure failure={failure} phone={phone} />}
          <div className="form-footer">
            <Button type="submit" disabled={isSending}>
              {isSending ? t.forms.sending : reply?.isUnanswered ? t.connection.sendAgain : t.chat.send}
            </Button>
            {!asksDetails && (
              <p className="muted fine-print">
                {fill(t.chat.chattingAs, { name: visitor.name })}{' '}
                <a href={localPath(`${PATHS.chat}?details#write`)}>{t.chat.changeDetails}</a>
              </p>
            )}
          </div>
        </Form>
      </div>
    </div>
  )
}
