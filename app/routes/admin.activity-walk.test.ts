import { routes } from 'virtual:remix/server-build'
import { expect } from 'vitest'
import { ACTIVITY } from '~/features/activity/activity-texts'
import { listClaims } from '~/features/claims/claims.server'
import { startCopy } from '~/features/off-site/schedule.server'
import { workerIsIdle } from '~/features/product-import/worker/run-task.server'
import { declaredRoutes, routeFinder } from '~/http/route-table.server'
import { isAdminPath } from '~/server/admin-guard'
import { BucketServer } from '../../scripts/testing/bucket-server'
import { ask, BLOG_CATEGORY, POST, read, register, TESTIMONIAL, visit } from '../../scripts/testing/calls'
import { shrinkGuide } from '../../scripts/testing/insert-content'
import { newDevice } from '../../scripts/testing/push-service'
import { test } from '../../scripts/testing/route-test'
import { ADMIN_PASSWORD } from '../../scripts/testing/test-site'
import { file, sheet } from '../../scripts/testing/uploads'

/** These add no line, each for its reason. Every other admin write must be made in the walk below. */
const UNLOGGED = {
  'POST /admin/*': 'It answers 404.',
  'POST /admin/logout': 'It changes nothing but its own session.',
  'PATCH /api/admin/device': 'The browser makes this call by itself after a sign-in.',
}

const ARTICLE = { ...POST, category: 'Animal Health', content: '<p>Rake it.</p>' }
const ENTRY = { title: 'Foggers drip', subject: 'housing', answer: 'Clean them.' }
const RECORDS = [
  ['blog-categories', 'blog/categories', BLOG_CATEGORY, 'the blog category "Housing"'],
  ['blog-posts', 'blog/posts', ARTICLE, 'the blog post "Wet Litter"'],
  ['product-categories', 'product-categories', { name: 'Tonics' }, 'the product category "Tonics"'],
  ['products', 'products', { name: 'Zinc <Oxide>', category: 'Minerals' }, 'the product "Zinc <Oxide>"'],
  ['guide', 'guide', ENTRY, 'the guide entry "Foggers drip"'],
  ['testimonials', 'testimonials', TESTIMONIAL, 'testimonial '],
]

const adminWrites = declaredRoutes(routes)
  .filter(({ path }) => isAdminPath(path))
  .flatMap(({ id, path, endpoints }) => {
    const methods = endpoints ? Object.keys(endpoints) : routes[id].module.action ? ['POST'] : []
    return methods.filter((method) => method !== 'GET').map((method) => `${method} ${path}`)
  })

/** Gives the ways to make a write. Each notes its route, and expects the owner's line unless `line` is null. */
function walker(admin, roost) {
  const findRoute = routeFinder(routes)
  const walked = new Set()
  async function make(method, address, body, line) {
    roost.sql('delete from activity')
    const response = await admin.fetch(address, { method, maxRedirects: 0, ...body })
    await workerIsIdle()
    if (line === null) return response
    await expect
      .poll(() => roost.sql('select account_id as id, text from activity'), { message: address })
      .toEqual([{ id: 1, text: expect.stringContaining(line) }])
    walked.add(`${method} ${findRoute(address.split('?')[0]).path}`)
    return response
  }
  const bodyOf = (fields, kind) => (fields.file ? { multipart: fields } : { [kind]: fields })
  return {
    walked,
    screen: (path, fields, line) => make('POST', `/admin${path}`, bodyOf(fields, 'form'), line),
    call: async (method, path, fields, line) =>
      (await make(method, `/api/admin/${path}`, bodyOf(fields, 'data'), line)).json(),
  }
}

async function changeContent({ screen, call }) {
  for (const [path, collection, data, name] of RECORDS) {
    const { id } = await call('POST', collection, data, `Added ${name}`)
    await call('PUT', `${collection}/${id}`, data, `Changed ${name}`)
    await call('DELETE', `${collection}/${id}`, {}, `Deleted ${name}`)
    await screen(`/${path}?action=new`, data, `Added ${name}`)
    await screen(`/${path}?edit=${id + 1}`, data, `Changed ${name}`)
    await screen(`/${path}?delete=${id + 1}`, {}, `Deleted ${name}`)
  }
  const { id } = await call('POST', 'products', { name: 'Tonic', category: 'Minerals' }, 'Added')
  await screen('/products?action=bulk', { products: `${id}.1`, change: 'unpublish' }, '1 product unpublished')
  await screen(`/products?delete=${id}`, {}, 'Deleted the product "Tonic"')
  await screen('/trash', { restore: `product-${id}` }, 'Restored the product "Tonic" from the Trash')
  await screen(`/products?delete=${id}`, {}, 'Deleted the product "Tonic"')
  await screen(`/trash?delete=product-${id}`, {}, 'Deleted the product "Tonic" for good')
  await screen('/search-words?action=new', { term: 'nattalu', meaning: 'dewormer' }, 'Added search word 1')
}

async function reviewTranslations({ screen, call }, admin) {
  const translations = { hi: { dosage: ['रोज़ 5 ml'] }, te: { dosage: ['రోజుకు 5 ml'] } }
  const tonic = { name: 'Hepa Tonic', category: 'Others', usage: { dosage: ['5 ml a day'] }, translations }
  const { id } = await call('POST', 'products', tonic, 'Added')
  await call('PUT', `products/${id}`, { usage: { dosage: ['10 ml a day'] } }, 'Changed')
  const [first, second] = await read(admin, '/api/admin/translations')
  await call('POST', 'translations', { key: first.key }, ACTIVITY.translation)
  await screen('/translations', { key: second.key, intent: 'remove' }, ACTIVITY.translation)
}

async function changeFiles({ screen, call }) {
  const first = await call('POST', 'media', { file: sheet }, 'Uploaded a file')
  await call('DELETE', `media/${first.id}`, {}, 'Deleted the file "sheet.pdf"')
  const second = await call('POST', 'upload?type=document', { file: sheet }, 'Uploaded a file')
  await screen(`/media?delete=${second.id}`, {}, 'Deleted the file "sheet.pdf"')
  await screen('/media', { file: sheet }, 'Uploaded a file')
  const dropped = await screen('/products/files', { file: sheet }, 'Uploaded a file')
  const [fileId] = /\d+$/.exec(dropped.headers().location)
  await call('POST', 'products', { name: 'Shell Flakes', category: 'Minerals' }, 'Added')
  const choice = { [`typed_${fileId}`]: 'Shell Flakes', [`label_${fileId}`]: 'Leaflet' }
  await screen('/products/files/review', choice, 'Attached 1 file to 1 product')
}

async function importProducts({ screen, call }, admin) {
  const sheetOf = (name) => ({ file: file('list.csv', Buffer.from(`Name,Category\n${name},Minerals\n`)) })
  const imported = 'Imported products from "list.csv": 1 created'
  const preview = (await screen('/products/import', sheetOf('Grit'), null)).headers().location
  const [, fingerprint] = /name="fingerprint" value="([^"]+)"/.exec(await visit(admin, preview))
  await screen(preview.replace('/admin', ''), { intent: 'confirm', fingerprint }, imported)
  await screen('/products/import?undo=1', {}, 'Undid the last import')
  await call('POST', 'products/import', sheetOf('Lime'), imported)
}

async function changeSettings({ screen, call }) {
  await screen('/company-profile', { tagline: 'Healthy flocks' }, 'Changed the company profile')
  await call('PUT', 'company', { tagline: 'Strong flocks' }, 'Changed the company profile')
  await screen('/seo-settings', { siteTitle: 'Poultry medicines' }, 'Changed the SEO settings')
  await call('PUT', 'seo-settings', {}, 'Changed the SEO settings')
  await screen(
    '/supplied-texts',
    { key: listClaims()[0].key, state: 'confirmed' },
    'Confirmed a supplied text',
  )
  await screen('/supplied-texts?delete=all', {}, 'Removed the optional supplied texts')
  await screen('/dashboard?delete=samples', {}, 'Removed the sample content')
  await screen('/backups', {}, 'Made a backup')
  await call('POST', 'backups', {}, 'Made a backup')
  await screen('/email-alerts', { send: 'undelivered' }, 'Tried the undelivered alerts again')
  await screen('/email-alerts', { intent: 'off' }, 'Turned off the mail server')
  await screen('/ai-provider', { intent: 'off' }, 'Turned off the AI provider')
  await call('PUT', 'device', newDevice().subscription, 'Turned on phone alerts')
  await call('DELETE', 'device', {}, 'Turned off phone alerts')
  await screen('/phone-alerts', { remove: 1 }, 'Signed out a device')
}

async function workEnquiries({ screen, call }, visitor) {
  const entered = { name: 'Sample Farm', phone: '90000 00000', source: 'phone', message: 'Two drums.' }
  const { id, reference } = await call('POST', 'contact-submissions', entered, 'Entered enquiry R-')
  const [path, enquiry] = [`contact-submissions/${id}`, `enquiry ${reference}`]
  await call('PATCH', path, { stage: 'quoted' }, `Marked ${enquiry} as quoted`)
  await call('POST', `${path}/notes`, { text: 'Rang.' }, `Added a note to ${enquiry}`)
  await call('PATCH', `${path}/resolve`, {}, `Marked ${enquiry} as closed`)
  await screen(`/contact-submissions?view=${id}`, { stage: 'won' }, `Marked ${enquiry} as won`)
  await screen(
    '/contact-submissions?action=bulk',
    { enquiries: `${id}.4`, change: 'spam' },
    `${enquiry} as spam`,
  )
  await screen('/contact-submissions/new', { ...entered, phone: '90000 00001' }, 'Entered enquiry R-')
  await register(visitor)
  const { messageId } = await ask(visitor, 'Who won the cricket?')
  await screen('/assistant', { dismiss: messageId - 1 }, "Dismissed a visitor's question")
  await call('DELETE', 'personal-data?search=9000000000', {}, "Erased one person's data")
  await screen('/personal-data?search=9000000001&delete=all', {}, "Erased one person's data")
}

async function copyOffSite({ screen }) {
  const bucket = await new BucketServer().start()
  const path = '/off-site-copies'
  await screen(path, bucket.values, 'Changed the settings of the off-site storage')
  const sheet = await screen(
    `${path}/download`,
    { currentPassword: ADMIN_PASSWORD },
    'Downloaded a new recovery',
  )
  await screen(
    `${path}/sheet`,
    { keyEnd: (await sheet.text()).slice(-10) },
    'Put a new recovery sheet to use',
  )
  await screen(path, { intent: 'copy' }, 'Started an off-site copy')
  await startCopy()
  bucket.stop()
}

async function changeAccounts({ screen, call }) {
  const member = { username: 'sales', name: 'Sample Seller', role: 'sales', password: 'second-password' }
  const { id } = await call('POST', 'staff', member, 'Added Sample Seller as sales staff')
  await call('PATCH', `staff/${id}`, { role: 'owner' }, 'Made Sample Seller an owner')
  await screen(`/staff?deactivate=${id}`, {}, 'Deactivated Sample Seller')
  await screen('', { username: 'admin', password: ADMIN_PASSWORD }, 'Signed in')
  const currentPassword = ADMIN_PASSWORD
  const asData = '/account-settings/recovery-code?_data=routes/_panel.admin.account-settings_.recovery-code'
  const { code } = await (await screen(asData, { currentPassword }, 'Made a new recovery code')).json()
  const chosen = { newPassword: 'second-password', confirmPassword: 'second-password' }
  await screen('/account-settings', { currentPassword, ...chosen }, 'Changed their own password')
  await screen('/recover', { username: 'admin', code, ...chosen }, 'with their recovery code')
}

test(
  'every admin write adds a signed line to the log',
  { timeout: 120_000 },
  async ({ admin, request, roost }) => {
    shrinkGuide(roost)
    const walk = walker(admin, roost)
    await changeContent(walk)
    await reviewTranslations(walk, admin)
    await changeFiles(walk)
    await importProducts(walk, admin)
    await changeSettings(walk)
    await workEnquiries(walk, request)
    await copyOffSite(walk)
    await changeAccounts(walk)
    expect([...walk.walked, ...Object.keys(UNLOGGED)].sort()).toEqual(adminWrites.toSorted())
  },
)
