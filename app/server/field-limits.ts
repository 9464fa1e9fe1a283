// A limit on bytes is not enough. Conform's work grows with the square of a name's repeats, it builds a list as
// long as any index that it is given, and zod reports a problem for every value.
import { MIMEType } from 'node:util'

/** The largest real forms, the company profile and an import's column choices, have about 550 fields. */
export const MAX_FIELDS = 1000
const MAX_NAME_LENGTH = 100
/** How deep a field name or a JSON value may go: `faq[0].question` is three levels. */
const MAX_DEPTH = 8
export const MAX_JSON_VALUES = 10_000

export type Refusal = { status: number; message: string }

const BLANK_LINE = '\r\n\r\n'

const pass = (): undefined => undefined
const figure = (count: number): string => count.toLocaleString('en-US')

const TOO_MANY_FIELDS: Refusal = {
  status: 413,
  message: `The request has too many fields. The limit is ${figure(MAX_FIELDS)}.`,
}
const TOO_MANY_ROWS: Refusal = {
  status: 400,
  message: `The request's lists have too many rows. The limit is ${figure(MAX_FIELDS)} in all.`,
}
const TOO_MANY_VALUES: Refusal = {
  status: 413,
  message: `The request has too many values. The limit is ${figure(MAX_JSON_VALUES)}.`,
}
const NAME_TOO_LONG: Refusal = {
  status: 400,
  message: `A field's name is too long. The limit is ${MAX_NAME_LENGTH} characters.`,
}
const TOO_DEEP: Refusal = {
  status: 400,
  message: `A field is nested too deeply. The limit is ${MAX_DEPTH} levels.`,
}
const UNREADABLE_TYPE: Refusal = { status: 415, message: 'The Content-Type header must name one valid type.' }

/** Stops counting at `max`, so that a hostile body costs no more than a real one. */
function occursMoreThan(max: number, separator: string, text: Buffer): boolean {
  let at = -1
  for (let count = 0; count <= max; count++) {
    at = text.indexOf(separator, at + 1)
    if (at < 0) return false
  }
  return true
}

function checkNames(names: string[]): Refusal | undefined {
  if (names.length > MAX_FIELDS) return TOO_MANY_FIELDS
  // The rows that an index skips count too, since `a[999].b[999]` builds two lists of a thousand.
  const listLengths = new Map<string, number>()
  for (const name of names) {
    if (name.length > MAX_NAME_LENGTH) return NAME_TOO_LONG
    if (name.split(/[.[]/).length > MAX_DEPTH) return TOO_DEEP
    for (const { 1: digits, index } of name.matchAll(/[.[](\d+)/g)) {
      const list = name.slice(0, index)
      listLengths.set(list, Math.max(listLengths.get(list) ?? 0, Number(digits) + 1))
    }
  }
  const rows = [...listLengths.values()].reduce((sum, length) => sum + length, 0)
  return rows > MAX_FIELDS ? TOO_MANY_ROWS : undefined
}

function checkJson(body: unknown): Refusal | undefined {
  let level = [body]
  let count = 0
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) return TOO_DEEP
    const children = level.map((value): unknown[] =>
      typeof value === 'object' && value !== null ? Object.values(value) : [],
    )
    count += children.reduce((sum, { length }) => sum + length, 0)
    if (count > MAX_JSON_VALUES) return TOO_MANY_VALUES
    level = children.flat()
  }
}

export function checkQuery(url: string): Refusal | undefined {
  const queryAt = url.indexOf('?')
  if (queryAt < 0) return undefined
  const refusal = checkNames([...new URLSearchParams(url.slice(queryAt)).keys()])
  return refusal && { ...refusal, status: 400 }
}

const UNESCAPED_BYTES = new Set(
  Array.from({ length: 128 }, (_, byte) => byte).filter((byte) => /[\w *.-]/.test(String.fromCharCode(byte))),
)

/** The size of a form's text as a browser sends it. */
function escapedSize(form: FormData): number {
  const text = [...form].map(([name, value]) => `${name} ${typeof value === 'string' ? value : ''}`).join(' ')
  // Counted byte by byte, because building the escaped text takes a hundred megabytes for the largest form.
  return Buffer.from(text).reduce((size, byte) => size + (UNESCAPED_BYTES.has(byte) ? 1 : 3), 0)
}

function mediaType(header: string): MIMEType | undefined {
  // Given a list of types, the routes' parser would pick the last, and so read a body that was never checked.
  if (header.includes(',')) return undefined
  try {
    return new MIMEType(header)
  } catch {
    return undefined
  }
}

/** Keeps each part's headers, which name its field. Parsing the files too would copy them four times. */
function withoutValues(body: Buffer, boundary: string): Buffer<ArrayBuffer> {
  const kept: Buffer[] = []
  for (let at = 0; at >= 0;) {
    const headersEnd = body.indexOf(BLANK_LINE, at)
    const next = headersEnd < 0 ? -1 : body.indexOf(`\r\n${boundary}`, headersEnd + 2)
    kept.push(body.subarray(at, next < 0 ? undefined : Math.min(next, headersEnd + BLANK_LINE.length)))
    at = next
  }
  return Buffer.concat(kept)
}

export type EscapedLimit = { bytes: number; message: string }

/**
 * Checks a form, multipart or JSON body with the parser that the routes use. A body that does not parse passes,
 * because its route has the better message.
 */
export async function checkBody(
  body: Buffer<ArrayBuffer>,
  contentType: string,
  escapedLimit?: EscapedLimit,
): Promise<Refusal | undefined> {
  const type = mediaType(contentType)
  if (!type) return UNREADABLE_TYPE
  const asResponse = (bytes = body): Response =>
    new Response(bytes, { headers: { 'Content-Type': contentType } })

  if (type.essence === 'application/json') return asResponse().json().then(checkJson, pass)
  let fields = body
  if (type.essence === 'multipart/form-data') {
    const boundary = `--${type.params.get('boundary') ?? ''}`
    if (occursMoreThan(MAX_FIELDS + 1, boundary, body)) return TOO_MANY_FIELDS
    if (!escapedLimit) fields = withoutValues(body, boundary)
  } else if (type.essence !== 'application/x-www-form-urlencoded') return undefined
  else if (occursMoreThan(MAX_FIELDS, '&', body)) return TOO_MANY_FIELDS

  const form = await asResponse(fields).formData().catch(pass)
  if (!form) return undefined
  const refusal = checkNames([...form.keys()])
  if (refusal || !escapedLimit || escapedSize(form) <= escapedLimit.bytes) return refusal
  return { status: 413, message: escapedLimit.message }
}
