import { parse } from 'csv-parse/sync'
import { expect } from 'vitest'
import { addDays, dayInIndia } from '~/lib/dates'
import { read, sendEnquiry, visit } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

const API = '/api/admin/contact-submissions'
const INBOX = '/admin/contact-submissions'

const rowsOf = (html) =>
  [...html.matchAll(/aria-label="Select (?:R-)?\d+"[^>]* value="(\d+)\./g)].map(([, id]) => Number(id))
const found = async (staff, query) =>
  (await read(staff, `${API}?${new URLSearchParams(query)}`)).map(({ id }) => id)
const textOf = (html) => html.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ')

async function hrefOf(staff, path, title) {
  const link = new RegExp(`<a [^>]*href="([^"]+)"[^>]*>(?:<span[^>]*>)*${title}`)
  return link.exec(await visit(staff, path))[1].replaceAll('&amp;', '&')
}

/** Their ids run from 1 to 7. The member of sales has the id 2. */
async function sendSeven(request, admin) {
  const day = (offset) => addDays(dayInIndia(new Date()), offset)
  const changes = [
    { stage: 'quoted', followUpOn: day(-1) },
    { stage: 'quoted', followUpOn: day(0) },
    {},
    { stage: 'contacted', assigneeId: 2, followUpOn: day(1) },
    { stage: 'contacted' },
    { stage: 'won', assigneeId: 2, followUpOn: day(-1), amount: 125000.5 },
    { status: 'spam' },
  ]
  for (const [index, data] of changes.entries()) {
    const id = await sendEnquiry(request, {
      name: `Farm ${index}`,
      town: index % 2 ? 'Siddipet' : 'Namakkal',
    })
    await admin.patch(`${API}/${id}`, { data })
  }
}

test('the inbox opens on what needs doing, and each view lists what it counts', async ({
  request,
  admin,
  sales,
}) => {
  await sendSeven(request, admin)
  const html = await visit(sales, INBOX)
  expect(rowsOf(html)).toEqual([2, 1, 3, 4, 5, 6])
  expect(textOf(html)).toContain('New 1 Due today 1 Overdue 1 Mine 1')
  for (const [view, id] of Object.entries({ New: 3, 'Due today': 2, Overdue: 1, Mine: 4, Spam: 7 }))
    expect(rowsOf(await visit(sales, await hrefOf(sales, INBOX, view))), view).toEqual([id])

  expect(await found(sales, { due: 1 })).toEqual([2, 1])
  expect(await found(sales, { assigneeId: 2 })).toEqual([6, 4])
  expect(await found(sales, { stage: 'contacted', search: 'namakkal' })).toEqual([5])
})

test('pages run from the pending enquiries into the resolved, however many match', async ({
  admin,
  roost,
}) => {
  roost.sql(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 3000)
    insert into enquiries (reference, name, email, subject, message, source, status, fingerprint, created_at)
    select i, 'Farm', '', 'other', '', 'api', iif(i <= 40, 'pending', 'resolved'), i, '2026-01-01T00:00:00.000Z' from n`)
  roost.sql("insert into enquiry_search select id, iif(id % 4 = 2, 'broilers', 'layers') from enquiries")
  // Each group of pending enquiries is read apart: ten are due, twenty are new, and ten are neither.
  roost.sql("update enquiries set follow_up_on = '2020-01-01' where id <= 10")
  roost.sql("update enquiries set stage = 'quoted' where id between 31 and 40")
  const downFrom = (highest, length) => Array.from({ length }, (_, index) => highest - index)
  const all = [...downFrom(10, 10), ...downFrom(30, 20), ...downFrom(40, 10), ...downFrom(3000, 2960)]
  for (const [search, ids] of Object.entries({
    '': all,
    layers: all.filter((id) => id % 4 !== 2),
    broilers: all.filter((id) => id % 4 === 2),
  })) {
    const pages = []
    for (const page of [1, 2, 3]) pages.push(await visit(admin, `${INBOX}?search=${search}&page=${page}`))
    expect(pages.flatMap(rowsOf), search).toEqual(ids.slice(0, 3 * rowsOf(pages[0]).length))
    expect(textOf(pages[0])).toContain(`All ${ids.length.toLocaleString('en-IN')} `)
  }
})

test('a search stays when the tab changes, and the export follows both', async ({
  request,
  admin,
  sales,
}) => {
  await sendSeven(request, admin)
  const resolved = await hrefOf(admin, `${INBOX}?search=siddipet`, 'Resolved')
  expect(rowsOf(await visit(admin, await hrefOf(admin, resolved, 'Pending')))).toEqual([2, 4])
  const file = await admin.get(await hrefOf(admin, resolved, 'Export CSV'))
  expect(parse(await file.body(), { bom: true, columns: true })).toMatchObject([
    { 'No.': '6', Town: 'Siddipet', Stage: 'Won', 'Assigned to': 'Sample Seller', 'Amount (₹)': '125000.5' },
  ])
  expect(await visit(sales, resolved)).not.toContain('Export CSV')
})

test('a search finds an enquiry by each thing that staff may remember', async ({ request, admin }) => {
  await sendEnquiry(request, {
    phone: '040 2000 0000 / ९०००० ००००१',
    company: 'Hill Feeds',
    town: 'Siddipet',
    message: 'For 20% of our layers [urgent]',
    items: [{ product: 'ivermectin' }, { text: 'Maize gluten', quantity: '1 load' }],
  })
  await sendEnquiry(request, { phone: '98888 88888', message: 'Our feeds come from the hill.' })
  await admin.post(`${API}/1/notes`, { data: { text: 'Wants credit' } })
  const { reference } = await read(admin, `${API}/1`)
  const digits = reference.slice(2)
  for (const search of [
    ...[reference, digits, `r ${digits.slice(0, 3)} ${digits.slice(3)}`],
    ...['9000000001', '+91 90000-00001', '0091 9000000001', '౯౦౦౦౦౦౦౦౦౧', '+914020000000', '(040) 20000000'],
    ...['SIDDIPET', 'hill feeds', 'ivermec', 'dw-108', 'gluten', '20%', '[urgent]', 'credit'],
    ...['layers siddipet credit', 'maize-gluten', `Ref: ${reference}.`, `#R–${digits}`],
    ...['\u202a+91 90000\u201100001\u202c', 'tel:+919000000001', 'Mob. 9000000001,'],
  ])
    expect(await found(admin, { search }), search).toEqual([1])
  for (const search of ['9000000002', 'layers namakkal', 'sample farm 0', '*', '_x'])
    expect(await found(admin, { search }), search).toEqual([])
})

test('many are closed or marked as spam at once, but not one that has just changed', async ({
  request,
  admin,
  sales,
  roost,
}) => {
  await sendSeven(request, admin)
  const apply = async (change, enquiries) =>
    (await sales.post(`${INBOX}?action=bulk`, { form: { change, enquiries } })).text()
  const stored = () =>
    roost.sql("select stage || ' ' || status as text from enquiries order by id").map(({ text }) => text)

  // The second enquiry is at its second revision, and the last was never there.
  for (let attempt = 0; attempt < 2; attempt++) {
    expect(await apply('close', '1.2-2.1-3.1-6.2-99.1')).toMatch(
      /3 enquiries closed.*Not closed, because of a change.*R-\d{6}\. 1 enquiry had been erased/s,
    )
  }
  expect(await apply('spam', '4.2-5.2')).toContain('2 enquiries marked as spam')
  await apply('restore', '5.3-7.2')
  expect(await apply('close', '')).toContain('Tick at least one enquiry.')
  expect(stored()).toEqual([
    'closed resolved',
    'quoted pending',
    'closed resolved',
    'contacted spam',
    'contacted pending',
    'won resolved',
    'new pending',
  ])
})
