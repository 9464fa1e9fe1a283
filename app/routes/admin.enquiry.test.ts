import { expect } from 'vitest'
import { addDays, dayInIndia } from '~/lib/dates'
import { read, register, sendEnquiry, visit } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

const API = '/api/admin/contact-submissions/1'
const SCREEN = '/admin/contact-submissions?view=1'
const UNTOUCHED = { expectedRevision: 1, shownEventId: 0, shownAmount: '', shownFollowUpOn: '' }

const patch = (staff, data) => staff.patch(API, { data })
const post = (staff, fields) =>
  staff.post(SCREEN, { form: { ...UNTOUCHED, amount: '', followUpOn: '', notes: '', ...fields } })
const timeline = async (staff) =>
  (await read(staff, API)).events.map(({ kind, actorName, value, text }) =>
    [actorName, kind, value, text].filter(Boolean).join(' | '),
  )
const linksIn = (html, start) =>
  [...html.matchAll(/href="([^"]+)"/g)]
    .map(([, url]) => decodeURIComponent(url))
    .filter((url) => url.startsWith(start))

test('each stage has its status, and each change is signed on the timeline', async ({
  request,
  admin,
  sales,
}) => {
  await sendEnquiry(request)
  const stages = { contacted: false, quoted: false, lost: true, closed: true, new: false, won: true }
  for (const [stage, isResolved] of Object.entries(stages)) {
    const status = isResolved ? 'resolved' : 'pending'
    expect(await (await patch(sales, { stage })).json()).toMatchObject({ stage, status, isResolved })
  }
  await patch(admin, { assigneeId: 2, followUpOn: '2027-01-31', amount: 125000 })
  await patch(admin, { followUpOn: null })
  expect((await sales.post(`${API}/notes`, { data: { text: 'Paid.' } })).status()).toBe(201)
  // Resolving must not turn a won order into a closed one.
  await admin.patch(`${API}/resolve`)

  expect(await read(admin, API)).toMatchObject({
    stage: 'won',
    amount: 125000,
    assigneeId: 2,
    notes: 'Paid.',
  })
  expect(await timeline(admin)).toEqual([
    ...Object.keys(stages).map((stage) => `Sample Seller | stage | ${stage}`),
    'Admin | assignee | Sample Seller',
    'Admin | followUp | 2027-01-31',
    'Admin | amount | 125000',
    'Admin | followUp',
    'Sample Seller | note | Paid.',
  ])
  expect(await visit(admin, SCREEN)).toContain('Amount set to ₹1,25,000')
})

test('a bad or stale call is refused, and changes nothing', async ({ request, admin }) => {
  await sendEnquiry(request)
  for (const bad of [
    { stage: 'sold' },
    { amount: -1 },
    { amount: '12,5' },
    { followUpOn: '2027-02-30' },
    { assigneeId: 99 },
    { status: 'pending' },
  ]) {
    const response = await patch(admin, { stage: 'won', ...bad })
    expect([response.status(), Object.keys((await response.json()).errors)]).toEqual([400, Object.keys(bad)])
  }
  expect((await patch(admin, { stage: 'won', expectedRevision: 7 })).status()).toBe(409)
  expect((await admin.post(`${API}/notes`, { data: { text: ' ' } })).status()).toBe(400)
  expect((await admin.post(`${API}9/notes`, { data: { text: 'Hello' } })).status()).toBe(404)
  expect(await read(admin, API)).toMatchObject({ stage: 'new', revision: 1, events: [] })
})

test('of two changes at once one is told, and notes at once are all kept', async ({
  request,
  admin,
  sales,
}) => {
  await sendEnquiry(request)
  const answers = await Promise.all([
    patch(admin, { stage: 'won', expectedRevision: 1 }),
    patch(sales, { stage: 'lost', expectedRevision: 1 }),
    post(admin, { notes: 'One' }),
    post(sales, { notes: 'Two' }),
  ])
  expect(answers.map((answer) => answer.status()).sort()).toEqual([200, 200, 200, 409])
  expect((await read(admin, API)).notes.split('\n\n').sort()).toEqual(['One', 'Two'])
})

test('a salesperson who works on an enquiry that is nobody’s takes it', async ({ request, admin, sales }) => {
  await sendEnquiry(request)
  const assigneeAfter = async (staff, fields, assigneeId = null) => {
    const reset = await patch(admin, { stage: 'new', followUpOn: null, assigneeId })
    await post(staff, { ...fields, expectedRevision: (await reset.json()).revision })
    return (await read(admin, API)).assigneeId
  }
  const followUp = { chosenFollowUpOn: '2027-01-31' }
  for (const fields of [{ stage: 'contacted' }, { stage: 'won' }, { lostBecause: 'No reply' }, followUp]) {
    expect(await assigneeAfter(sales, fields), JSON.stringify(fields)).toBe(2)
    expect(await assigneeAfter(sales, fields, 1)).toBe(1)
    expect(await assigneeAfter(admin, fields)).toBeNull()
  }
  const handedBack = { followUpOn: '2027-01-31', assigneeId: '' }
  for (const fields of [{ notes: 'Seen.' }, { status: 'spam' }, { status: 'resolved' }, handedBack])
    expect(await assigneeAfter(sales, fields), JSON.stringify(fields)).toBeNull()
})

test('a stale form says who changed the enquiry, and keeps what was typed', async ({
  request,
  admin,
  sales,
}) => {
  await sendEnquiry(request)
  await post(sales, { stage: 'quoted', notes: 'Gave the rate.', amount: '50k' })
  const typed = { status: 'resolved', notes: 'No answer.', followUpOn: '2027-01-31' }
  const refused = await post(admin, typed)
  const html = await refused.text()
  expect(refused.status()).toBe(409)
  expect(html).toContain('changed by Sample Seller')
  for (const kept of ['>No answer.</textarea>', 'value="2027-01-31"', /name="amount"[^>]* value="₹50,000"/])
    expect(html).toMatch(kept)

  await post(admin, { ...typed, expectedRevision: 2, amount: '₹50,000', shownAmount: '₹50,000' })
  expect(await read(admin, API)).toMatchObject({
    stage: 'closed',
    amount: 50000,
    notes: 'Gave the rate.\n\nNo answer.',
  })
})

test('a form sent twice counts once, and the same words later are a new note', async ({ request, admin }) => {
  await sendEnquiry(request)
  const form = { lostBecause: 'No reply', lostReason: 'three calls', notes: 'Rang again.' }
  for (const answer of await Promise.all([post(admin, form), post(admin, form)]))
    expect(answer.status()).toBe(200)
  expect(await timeline(admin)).toEqual([
    'Admin | note | Rang again.',
    'Admin | stage | lost | No reply: three calls',
  ])
  await post(admin, { shownEventId: 2, notes: 'Rang again.' })
  expect((await read(admin, API)).notes).toBe('Rang again.\n\nRang again.')
})

test('without JavaScript, Close saves the note once and nothing else, whatever has changed', async ({
  request,
  admin,
  sales,
}) => {
  await sendEnquiry(request)
  expect(await visit(admin, SCREEN)).toMatch(/<button[^>]* name="close"/)
  await patch(sales, { stage: 'quoted' })
  for (const notes of ['', 'Will ring back.', 'Will ring back.']) {
    const closed = await post(admin, { close: 1, notes, amount: '12,', lostReason: 'Too' })
    expect([closed.status(), new URL(closed.url()).search]).toEqual([200, ''])
  }
  expect(await timeline(admin)).toEqual(['Sample Seller | stage | quoted', 'Admin | note | Will ring back.'])
})

test('every number can be called, and a message opens with the reference and lines', async ({
  request,
  admin,
}) => {
  const items = [{ product: 'ivermectin', quantity: '2 pouches & 1 tin' }]
  await sendEnquiry(request, { phone: '040 2000 0000 / 90000 00001', items })
  const html = await visit(admin, SCREEN)
  const lines = `${(await read(admin, API)).reference}\\.\\s+Ivermectin.*2 pouches & 1 tin$`
  expect(linksIn(html, 'tel:')).toEqual(['tel:+914020000000', 'tel:+919000000001'])
  expect(html).toMatch(/Call 040 2000 0000.*Call 90000 00001/)
  expect(linksIn(html, 'https://wa.me')).toEqual([expect.stringMatching(`/919000000001\\?.*${lines}`)])
  expect(linksIn(html, 'mailto:')).toEqual([expect.stringMatching(`:farm@example.com\\?.*${lines}`)])
})

test("the buyer's other enquiries and chats are shown, and nobody else's", async ({
  request,
  admin,
  newClient,
}) => {
  await sendEnquiry(request, { phone: '040 2000 0000 / 90000 00001' })
  await sendEnquiry(request, { subject: 'By number', email: undefined, phone: '+91-9000000001' })
  await sendEnquiry(request, { subject: 'By address', email: 'FARM@example.com', phone: '9000000002' })
  await sendEnquiry(request, { subject: 'A stranger', email: undefined, phone: '9000000003' })
  for (const last of [1, 2, 3])
    await register(await newClient(), { name: `Farm ${last}`, mobileNumber: `0900000000${last}` })
  const history = (await visit(admin, SCREEN)).split('Also from this number or address')[1]
  expect(history.match(/By \w+|A stranger|Chat with Farm \d/g).sort()).toEqual([
    'By address',
    'By number',
    'Chat with Farm 1',
    'Chat with Farm 2',
  ])
})

test('a number in Telugu digits is shown to staff in 0-9, and stays as typed in the API', async ({
  request,
  admin,
}) => {
  await sendEnquiry(request, { email: undefined, phone: '౯౦౦౦౦ ౦౦౦౦౧' })
  for (const path of [SCREEN, '/admin/dashboard']) {
    const html = await visit(admin, path)
    expect([html.includes('90000 00001'), html.includes('౯')], path).toEqual([true, false])
  }
  expect((await read(admin, API)).phone).toBe('౯౦౦౦౦ ౦౦౦౦౧')
})

test('someone who works alone is not asked whose enquiry it is', async ({ request, admin }) => {
  await sendEnquiry(request)
  expect(await visit(admin, SCREEN)).not.toMatch(/Assigned to|Mine|Handled by/)
  const tomorrow = addDays(dayInIndia(new Date()), 1)
  const saved = await post(admin, { chosenFollowUpOn: tomorrow })
  expect((await saved.text()).split('<dialog')[1].split('</dialog>')[0]).toContain('Enquiry saved')
  expect(await read(admin, API)).toMatchObject({ followUpOn: tomorrow, assigneeId: null })
})

test('a link to an erased enquiry says so, and so does its form', async ({ request, admin }) => {
  await sendEnquiry(request)
  expect(await visit(admin, SCREEN)).not.toContain('no longer here')
  await admin.delete('/api/admin/personal-data?search=farm@example.com')
  expect(await visit(admin, SCREEN)).toContain('That enquiry is no longer here')
  const refused = await post(admin, { notes: 'Too late.' })
  expect(refused.status()).toBe(404)
  expect(await refused.text()).toContain('That enquiry is no longer here')
})
