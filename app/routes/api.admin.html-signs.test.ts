import { expect } from 'vitest'
import { sanitiseHtml } from '~/features/rich-text/sanitise.server'
import { POST } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

const WORD_SIGNS = String.fromCharCode(...Array.from({ length: 0xe0 }, (_, index) => 0xf020 + index))
const HTML = ['Symbol', 'Wingdings', 'Calibri']
  .map((font) => `<p style="font-family: ${font}">${WORD_SIGNS}</p>`)
  .join('')

test("Word's signs in a post or a legal text are read once, in their own font", async ({ admin }) => {
  const [{ name: category }] = await (await admin.get('/api/admin/blog/categories')).json()
  const post = await admin.post('/api/admin/blog/posts', { data: { ...POST, category, content: HTML } })
  const company = await admin.put('/api/admin/company', {
    data: { privacyPolicy: HTML, termsOfService: HTML },
  })

  const shown = sanitiseHtml(HTML)
  expect(await post.json()).toMatchObject({ content: shown })
  expect(await company.json()).toMatchObject({ privacyPolicy: shown, termsOfService: shown })
})
