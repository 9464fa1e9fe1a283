import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import type { OpenedQuestion, OpenedTaught } from '~/features/chat/assistant-screen.server'
import { MAX_TAUGHT_LENGTH } from '~/features/chat/teaching'
import { languageOfScript } from '~/lib/language'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { AdminForm } from '~/ui/admin/admin-form'
import { TextBox } from '~/ui/admin/fields'
import { RouteDialog } from '~/ui/admin/route-dialog'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { TopicPicker } from './topic-picker'

function ExampleField(): ReactElement {
  return (
    <TextBox
      name="example"
      label="Visitor's question"
      hint="The assistant keeps these words, so take out names and numbers."
      rows={2}
      required
    />
  )
}

function Warnings({ isOpen, reply }: OpenedQuestion): ReactElement {
  return (
    <>
      {!isOpen && <Notice kind="info">Someone has already answered or dismissed this question.</Notice>}
      {reply?.isSafety && (
        <Notice kind="warning">
          This question got a fixed safety reply. Those always come first, whatever you teach.
        </Notice>
      )}
    </>
  )
}

export function AttachDialog({ question }: { question: OpenedQuestion }): ReactElement {
  const screenPath = useScreenPath()
  const { id, example, reply, choices } = question
  const guideQuery = { action: 'new', question: example.slice(0, MAX_TAUGHT_LENGTH), asked: id }
  return (
    <RouteDialog title="Answer this question" closePath={screenPath()}>
      <Warnings {...question} />
      <AdminForm defaults={{ example }} submitLabel="Attach to Topic" cancelPath={screenPath()}>
        <ExampleField />
        {reply && (
          <p className="muted fine-print few-lines">
            The assistant said: <span lang={languageOfScript(reply.content)}>{reply.content}</span>
          </p>
        )}
        <TopicPicker {...choices} />
        <div className="stack-small">
          <p>
            <strong>None of them?</strong> Write an FAQ answer about your business, or a guide entry about
            poultry.
          </p>
          <div className="button-row">
            <Button asChild variant="outline" size="2">
              <Link to={screenPath({ edit: id, action: 'faq' })} preventScrollReset>
                Write an FAQ Answer
              </Link>
            </Button>
            <Button asChild variant="outline" size="2">
              <Link to={withQuery(ADMIN_PATHS.guide, guideQuery)}>Write a Guide Entry</Link>
            </Button>
          </div>
        </div>
      </AdminForm>
    </RouteDialog>
  )
}

export function FaqDialog({ question }: { question: OpenedQuestion }): ReactElement {
  const closePath = useScreenPath()()
  const { example } = question
  return (
    <RouteDialog title="Answer in the FAQ" closePath={closePath}>
      <Warnings {...question} />
      <AdminForm defaults={{ example, question: example }} submitLabel="Add to FAQ" cancelPath={closePath}>
        <ExampleField />
        <TextBox
          name="question"
          label="Question in the FAQ"
          hint="Everyone can read this and the answer on the Contact page. Word it as you like."
          rows={2}
          required
        />
        <TextBox
          name="answer"
          label="Answer"
          hint="The assistant will give it word for word."
          rows={4}
          required
        />
      </AdminForm>
    </RouteDialog>
  )
}

export function TaughtDialog({
  taught: { example, topicKey, choices },
}: {
  taught: OpenedTaught
}): ReactElement {
  const closePath = useScreenPath()()
  return (
    <RouteDialog title="Change a taught question" closePath={closePath}>
      <AdminForm defaults={{ example, topicKey }} submitLabel="Save" cancelPath={closePath}>
        <ExampleField />
        <TopicPicker {...choices} />
      </AdminForm>
    </RouteDialog>
  )
}
