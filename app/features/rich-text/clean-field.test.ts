import { expect, test } from 'vitest'
import { cleanField } from './clean-field.server'
import { sanitiseHtml } from './sanitise.server'
import { htmlWarnings } from './warnings.server'

const numbered = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join('')

const REOPENED = `<p>${numbered(20, (id) => `<b id=${id}>`)}${'<p>a'.repeat(20)}`

test.each([
  ['long', '<p onclick="x()">Keep the litter dry.</p>'.repeat(200)],
  ['short, but of many elements', REOPENED],
])('HTML that is %s is cleaned the same, while the event loop runs', async (_, html) => {
  let hasTurned = false
  setImmediate(() => (hasTurned = true))
  expect(await cleanField('content', html)).toBe(sanitiseHtml(html))
  expect(hasTurned).toBe(true)
})

test('texts that are sent together each get their own answer, and a refusal names its field', async () => {
  const long = (word: string) => `<p>${`${word} `.repeat(1000)}</p>`
  const answers = await Promise.allSettled(
    [long('first'), '<div>'.repeat(1000), long('third')].map((html) => cleanField('content', html)),
  )
  expect(answers).toMatchObject([
    { value: long('first') },
    { reason: { fieldErrors: { content: [expect.stringContaining('nested too deeply')] } } },
    { value: long('third') },
  ])
})

test('a program is told what a long text lost', async () => {
  const content = `${'<p>Keep the litter dry.</p>'.repeat(200)}<img src="file:///shed.png">`
  const { warnings } = await htmlWarnings(['content'], { content }, { content: '' })
  expect(warnings).toEqual([{ field: 'content', message: expect.stringContaining('shed.png') }])
})

test('a stored text that is past the limits is kept while it is unchanged', async () => {
  const stored = `<p>${'<br>'.repeat(100_000)}</p>\n`
  expect(await cleanField('content', stored.trim(), stored)).toBe(stored)
})

test.each([
  ['line breaks', '<br>'.repeat(100_000), 'The limit is 50,000'],
  ['tags that each paragraph opens again', REOPENED + '<p>a'.repeat(3000), 'The limit is 50,000'],
  [
    'a link that each paragraph opens again',
    `<p><a href="/${'a'.repeat(9000)}">${'<p>a'.repeat(200)}`,
    '1,000,000',
  ],
  [
    'a style that each paragraph is given',
    `<div style="${'a'.repeat(9000)}">${'a<hr>'.repeat(300)}`,
    '1,000,000',
  ],
  ['signs that grow when escaped', '&'.repeat(200_001), '1,000,000'],
])('too much of %s is refused by name', (_, html, message) => {
  expect(() => sanitiseHtml(html)).toThrow(message)
})

test.each([
  ['<p ', '>'],
  ['<p title="a > b" ', '>'],
  ["<p title = 'a > b' ", '>'],
  ['<p " ', '">'],
  ['<p title=a" ', '">'],
  ['<p>a</p ', '>'],
])('the attributes between %s and %s are counted before they are parsed', (start, end) => {
  const tagOf = (count: number) => `${start}${numbered(count, (name) => `a${name} `)}${end}a`
  expect(sanitiseHtml(tagOf(990))).toContain('<p>a</p>')
  expect(() => sanitiseHtml(tagOf(1001))).toThrow('The limit is 1,000')
})

test('the words of a quoted value are not counted as attributes', () => {
  const alt = `> ${'hen '.repeat(2000)}`
  expect(sanitiseHtml(`<img src="/images/hen.png" alt="${alt}">`)).toContain('hen hen')
})
