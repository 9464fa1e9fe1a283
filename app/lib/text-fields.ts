// These text schemas give a form post and a JSON body the same answer.
import { z } from 'zod/v4'
import { withoutInvisible } from './invisible'
import { textAsShownIn } from './symbol-font'

// eslint-disable-next-line no-control-regex -- XML, mail and spreadsheets cannot carry these.
const UNPRINTABLE = /[\u0000-\u0008\u000e-\u001f\u007f\ufffe\uffff]|\p{Surrogate}/gu

/** zod's own pattern refuses signs that real addresses have, as in r&d@example.com. */
export const EMAIL_PATTERN =
  /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*@(?:[A-Za-z\d][A-Za-z\d-]*\.)+(?:[A-Za-z]{2,}|xn--[a-z\d-]+)$/

function tidyCharacters(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .trim()
}

/** Word copies µ and ° from its Symbol font as characters that no other font can draw. */
function tidyText(text: string): string {
  return tidyCharacters(textAsShownIn('', text))
}

/** No later check reads a text that is too long, since a pattern's time may grow with the square of the length. */
function tooLong(label: string, max: number): { error: string; abort: true } {
  return { error: `${label} must be at most ${max.toLocaleString('en-US')} characters`, abort: true }
}

/** A text this far past its limit is refused as it is, because tidying megabytes would hold up the server. */
const MAX_TIDIED_AWAY = 100_000

function limitedText(
  label: string,
  max: number,
  missing: string,
  tidy: (text: string) => string,
): z.ZodString {
  return z
    .string(missing)
    .overwrite((value) => (value.length > max + MAX_TIDIED_AWAY ? value : tidy(value)))
    .max(max, tooLong(label, max))
}

/** Accepts text of several lines. `missing` is the message for a value that is absent or is not text. */
export function text(label: string, max: number, missing = `${label} must be text`): z.ZodString {
  return limitedText(label, max, missing, tidyText)
}

/** Works like `text`, but leaves Word's signs to the sanitiser, which knows their font and would read them twice. */
export function html(label: string, max: number, missing = `${label} must be text`): z.ZodString {
  return limitedText(label, max, missing, tidyCharacters)
}

export function line(label: string, max: number, missing = `${label} must be text`): z.ZodString {
  return limitedText(label, max, missing, (value) => tidyText(value).replace(/[\n\t]+/g, ' '))
}

/** A phone number or an e-mail address. Other lines keep what is invisible, since joiners shape Hindi and Telugu. */
export function contactLine(label: string, max: number, missing?: string): z.ZodString {
  return line(label, max, missing).overwrite((value) => withoutInvisible(value).trim())
}

export function emailAddress(message = 'Please enter a valid email address'): z.ZodString {
  return contactLine('Email', 254, message).check(z.email({ pattern: EMAIL_PATTERN, error: message }))
}
