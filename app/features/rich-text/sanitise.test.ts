import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { type DefaultTreeAdapterMap, parseFragment } from 'parse5'
import { describe, expect, test } from 'vitest'
import { sanitiseHtml } from './sanitise.server'

const HOSTILE = [
  ['<p>a</p><script>alert(1)</script>', '<p>a</p>'],
  ['<p onclick="alert(1)" class="modal" id="main">a</p>', '<p>a</p>'],
  ['<p>a<img src=x onerror=alert(1)></p>', '<p>a</p>'],
  [
    '<img src="/a.png" onerror="alert(1)" srcset="//other.example/a 1x">',
    '<p><img src="/a.png" alt="" loading="lazy"></p>',
  ],
  ['<p>a<img src="data:image/svg+xml,<svg onload=alert(1)>"></p>', '<p>a</p>'],
  ['<p>a<img src="//other.example/a.png"><img src="/\\other.example/a.png"></p>', '<p>a</p>'],
  ['<a href="javascript:alert(1)">a</a>', '<p><a>a</a></p>'],
  ['<a href=" JaVa&#9;Script&colon;alert(1)">a</a>', '<p><a>a</a></p>'],
  ['<a href="data:text/html,x">a</a>', '<p><a>a</a></p>'],
  ['<a href="vbscript:x" target="_top">a</a>', '<p><a>a</a></p>'],
  ['<svg/onload=alert(1)><a xlink:href="javascript:alert(1)">a</a></svg>', ''],
  ['<math><mtext><table><mglyph><style><img src=x onerror=alert(1)>', ''],
  ['<noscript><p title="</noscript><img src=x onerror=alert(1)>">a</p></noscript>', '<p>a</p>'],
  ['<xmp><script>alert(1)</script></xmp>', '<p>&lt;script>alert(1)&lt;/script></p>'],
  ['<iframe srcdoc="<script>alert(1)</script>"></iframe><object data=x></object><embed src=x>', ''],
  ['<form action="/admin"><input name="a"><button formaction="/x">a</button></form>', '<p>a</p>'],
  ['<base href="//other.example"><meta http-equiv="refresh" content="0"><link rel="stylesheet">', ''],
  ['<style>*{display:none}</style><!-- <script> --><template><p>b</p></template>a', '<p>a</p>'],
  ['<p style="position:fixed;color:red;background-color:url(//x)">a</p>', '<p style="color: red">a</p>'],
  ['<p style="color:expression(alert(1));padding-inline-start:9999px">a</p>', '<p>a</p>'],
  ['</div></main><p>a', '<p>a</p>'],
]

test.each(HOSTILE)('disarms %s', (html, expected) => {
  expect(sanitiseHtml(html)).toBe(expected)
})

test.each([
  ['One\r\ntwo\r\n\r\nThree', '<p>One<br>two</p><p>Three</p>'],
  ['R&D at <5 °C, ask <ravi@example.com>', '<p>R&amp;D at &lt;5 °C, ask &lt;ravi@example.com></p>'],
  ['if a <b then stop', '<p>if a &lt;b then stop</p>'],
  [
    '<h2>Feed</h2>\nAdded <em>later</em>\n\nAnd more',
    '<h2>Feed</h2><p>Added <em>later</em></p><p>And more</p>',
  ],
  ['<div><div>One</div><div>Two</div></div>', '<p>One</p><p>Two</p>'],
  ['కోడి\u200c मुर्गी', '<p>కోడి\u200c मुर्गी</p>'],
  [' \n ', ''],
])('makes paragraphs of %j', (text, expected) => {
  expect(sanitiseHtml(text)).toBe(expected)
})

test.each([
  '<h6 style="text-align: center; padding-inline-start: 80px"><u><s>a</s></u><sub>2</sub></h6>',
  '<p><span style="color: #ff0000; background-color: rgb(255, 240, 0)">a</span></p>',
  '<p><a href="https://example.com/?a=1&amp;b=2">a</a><a href="tel:+9140">b</a><a href="/about">c</a></p>',
  '<ol start="3"><li>a<ul><li>b</li></ul></li></ol><hr><pre><code>a\n  b</code></pre>',
  '<table><tbody><tr><td colspan="2" rowspan="3">a</td></tr></tbody></table>',
])('keeps %s', (html) => {
  expect(sanitiseHtml(html)).toBe(html)
})

test('an uploaded image gets its size and its smaller copies', () => {
  const stem = '/uploads/shed-400x300'
  expect(sanitiseHtml(`<p><img src="${stem}.webp" alt="A shed" width="9" srcset="/other.webp 1x"></p>`)).toBe(
    `<p><img src="${stem}.webp" alt="A shed" width="400" height="300" ` +
      `srcset="${stem}.w160.webp 160w, ${stem}.w320.webp 320w, ${stem}.webp 400w" ` +
      'sizes="(min-width: 400px) 400px, 100vw" loading="lazy"></p>',
  )
})

describe.each(['db/sample/posts', 'app/features/company/defaults'])('%s', (folder) => {
  test.each(readdirSync(folder).filter((name) => name.endsWith('.html')))('%s passes whole', (name) => {
    const html = readFileSync(`${folder}/${name}`, 'utf8')
    expect(sanitiseHtml(html)).toBe(html)
  })
})

test.each(['<div>', '<b>', '<ul><li>', '<table><td>'])('refuses endless nesting of %s', (tag) => {
  expect(() => sanitiseHtml(`${tag.repeat(50_000)}a`)).toThrow('nested too deeply')
})

function namesIn(node: DefaultTreeAdapterMap['node']): string[] {
  const attributes = 'attrs' in node ? node.attrs.map(({ name, value }) => `${name}=${value}`) : []
  return [node.nodeName, ...attributes, ...('childNodes' in node ? node.childNodes.flatMap(namesIn) : [])]
}

test('any soup of tags comes out harmless, and is unchanged by a second pass', () => {
  const tags = 'p div a b h2 ul li pre table tr td caption button svg math select textarea noscript script'
  const piece = fc.oneof(
    fc.constantFrom(...tags.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} onclick="x">`])),
    fc.constantFrom('\n', '\n\n', '\r', '&#13;', ' ', '<', '>', '"', '&amp;', '<!--', '-->', '\0', 'word'),
    fc.constantFrom('<a href="javascript:x">', '<img src="/a" alt="<b>">', '<span style="COLOR:Red;top:0">'),
    fc.constantFrom(...HOSTILE.map(([html = '']) => html)),
    fc.string(),
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const clean = sanitiseHtml(pieces.join(''))
      expect(sanitiseHtml(clean)).toBe(clean)
      const risky = /^(script|style$|svg|math|iframe|form|button|#comment|on\w+=|href=\s*javascript)/i
      expect(namesIn(parseFragment(clean)).filter((name) => risky.test(name))).toEqual([])
    }),
    { seed: 7, numRuns: 1500 },
  )
})
