import type { SubmissionResult } from '@conform-to/react'
import { parseWithZod } from '@conform-to/zod/v4'
import { json, type TypedResponse } from '@remix-run/node'
import type { z } from 'zod/v4'
import { describeFailure } from './failure.server'

export type FormReply = TypedResponse<SubmissionResult>

export async function readFormData(request: Request): Promise<FormData> {
  try {
    return await request.formData()
  } catch {
    throw new Response('Send the form as application/x-www-form-urlencoded.', { status: 415 })
  }
}

/** Conform throws on field names that contradict each other, and reads `__intent__` as a command. */
function plainFields(formData: FormData): FormData {
  const fields = new FormData()
  for (const [name, value] of formData) if (/^[a-z]\w*$/i.test(name)) fields.append(name, value)
  return fields
}

/**
 * Parses a form and hands it to `save`. Whatever goes wrong, the reply carries the typed text back,
 * with the messages beside their fields; `unexpected` is the message for a fault of ours.
 */
export async function submitForm<Schema extends z.ZodType>(
  formData: FormData,
  schema: Schema,
  unexpected: string,
  save: (input: z.output<Schema>) => Promise<TypedResponse<never>>,
): Promise<FormReply> {
  // Without coercion the schema sees an empty string as a JSON call would send it.
  const submission = parseWithZod(plainFields(formData), { schema, disableAutoCoercion: true })
  if (submission.status !== 'success') return json(submission.reply(), { status: 400 })
  try {
    return await save(submission.value)
  } catch (error) {
    const { status, message, errors, headers } = describeFailure(error, unexpected)
    const problems = Object.keys(errors).length > 0 ? { fieldErrors: errors } : { formErrors: [message] }
    return json(submission.reply(problems), { status, headers })
  }
}
