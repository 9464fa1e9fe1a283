// The editor shows a notice when it leaves something out. A program that sends HTML is told in the answer, and
// a form that was filled in without the editor is told on the next screen.
import { runHtmlTask } from './child/run-task.server'

// A form's warning travels in a cookie, which has room for only a few addresses.
const MAX_FORM_LOSSES = 2

export type Warning = { field: string; message: string }

/** Says what saving left out of these HTML fields. It is empty if nothing was, so it can be spread into an answer. */
export async function htmlWarnings<Field extends string>(
  fields: Field[],
  sent: Partial<Record<NoInfer<Field>, string>>,
  stored: Record<NoInfer<Field>, string>,
): Promise<{ warnings?: Warning[] }> {
  const warnings: Warning[] = []
  for (const field of fields) {
    const html = sent[field]
    if (!html || html === stored[field].trim()) continue
    for (const message of await runHtmlTask('losses', html)) warnings.push({ field, message })
  }
  return warnings.length > 0 ? { warnings } : {}
}

/** Puts the warnings of `htmlWarnings` into lines for a screen. */
export function lossLines({ warnings = [] }: { warnings?: Warning[] }): string[] {
  const lines = [...new Set(warnings.map(({ message }) => message))]
  if (lines.length <= MAX_FORM_LOSSES) return lines
  return [
    ...lines.slice(0, MAX_FORM_LOSSES),
    'More was left out. Open the text and check its images and links.',
  ]
}
