import type { APIRequestContext } from 'playwright-core'
import { afterEach, expect, vi } from 'vitest'
import { formatWait } from '~/features/dashboard/format-wait'
import { readPeriod } from '~/features/dashboard/period.server'
import { type Figure, readSalesFigures, type SalesFigures } from '~/features/dashboard/sales-figures.server'
import { addDays, dayInIndia } from '~/lib/dates'
import { db } from '~db/connection'
import { accounts } from '~db/schema/auth'
import { enquiries, enquiryItems } from '~db/schema/enquiries'
import { read, visit } from '../../scripts/testing/calls'
import { test } from '../../scripts/testing/route-test'

afterEach(() => vi.useRealTimers())

const MARCH = 'from=2026-03-01&to=2026-03-31'
const inIndia = (time: string) => new Date(`2026-${time}+05:30`).toISOString()

function receive(
  time: string,
  fields: Partial<typeof enquiries.$inferInsert> = {},
  productIds: number[] = [],
) {
  const sender = { name: 'Sample Farm', email: '', subject: 'other', message: 'Hello', fingerprint: time }
  const { id } = db()
    .insert(enquiries)
    .values({
      ...sender,
      source: 'quote',
      reference: crypto.randomUUID(),
      createdAt: inIndia(time),
      ...fields,
    })
    .returning()
    .get()
  for (const productId of productIds)
    db().insert(enquiryItems).values({ enquiryId: id, productId, name: 'As asked' }).run()
}

function addSalesperson() {
  const values = { username: 'desk', name: 'Desk One', role: 'sales', passwordHash: '' } as const
  return db().insert(accounts).values(values).returning().get()
}

function fillMarch(assigneeId: number) {
  const today = dayInIndia(new Date())
  const closed = (stage: 'won' | 'lost', time: string, amount: number | null) =>
    ({ status: 'resolved', stage, closedAt: inIndia(time), amount }) as const
  receive('02-28T23:59', { ...closed('won', '03-01T00:00', 1_00_000.1), assigneeId }, [2])
  receive(
    '03-01T00:00',
    { ...closed('won', '03-31T23:59', 11_25_000.2), firstContactAt: inIndia('03-01T00:30') },
    [1, 1, 2],
  )
  receive('03-02T10:00', { ...closed('won', '04-01T00:00', 7), firstContactAt: inIndia('03-02T12:30') }, [1])
  receive('03-03T10:00', { ...closed('lost', '03-04T10:00', 50_000), source: 'phone', assigneeId })
  receive('03-04T10:00', { ...closed('lost', '03-05T10:00', null), firstContactAt: inIndia('03-30T10:00') })
  receive('03-05T10:00', { stage: 'quoted', amount: 9, assigneeId, followUpOn: addDays(today, -1) })
  receive('03-31T23:59', { source: 'chat', assigneeId, followUpOn: today })
  receive('04-01T00:00', { followUpOn: addDays(today, -1) }, [2])
  const everything = { assigneeId, followUpOn: '2026-03-07', firstContactAt: inIndia('03-06T10:01') }
  receive('03-06T10:00', { ...closed('won', '03-06T11:00', 999), ...everything, status: 'spam' }, [2, 3])
}

async function figuresOf(admin: APIRequestContext, query: string): Promise<SalesFigures> {
  const path = `/admin/dashboard?${query}&_data=routes/_panel.admin.dashboard`
  return (await read<{ figures: SalesFigures }>(admin, path)).figures
}

function everyFigure({
  received,
  contacted,
  won,
  lost,
  sources,
  products,
  workloads,
}: SalesFigures): Figure[] {
  return [
    received,
    contacted,
    won,
    lost,
    ...sources,
    ...products,
    ...workloads.flatMap(({ open, overdue }) => [open, overdue]),
  ]
}

test("the figures cover India's days, and leave out spam", async ({ admin }) => {
  fillMarch(addSalesperson().id)
  expect(await figuresOf(admin, MARCH)).toMatchObject({
    received: { count: 6 },
    contacted: { count: 3, medianMinutes: 150 },
    won: { count: 2, sum: 12_25_000.3, withoutAmount: 0 },
    lost: { count: 2, sum: 50_000, withoutAmount: 1 },
    sources: [{ name: 'Quote form', count: 4 }, { count: 1 }, { count: 1 }],
    products: [{ count: 2 }, { count: 1 }],
    workloads: [
      { name: 'Admin', open: { count: 0 }, overdue: { count: 0 } },
      { name: 'Desk One', open: { count: 2 }, overdue: { count: 1 } },
      { name: 'Not assigned', open: { count: 1 }, overdue: { count: 1 } },
    ],
  })
  expect(await visit(admin, `/admin/dashboard?${MARCH}`)).toMatch(
    /2\.5 hours.*₹12,25,000\.30.*₹50,000.*1 without an amount/,
  )
})

test('each figure links to exactly the enquiries that it counts', async ({ admin }) => {
  const salesperson = addSalesperson()
  fillMarch(salesperson.id)
  const views = await Promise.all(
    [MARCH, 'period=all', 'from=2026-03-31', 'to=2026-03-01'].map((query) => figuresOf(admin, query)),
  )
  const figures = [...views, await readSalesFigures({}, salesperson)].flatMap(everyFigure)
  for (const { path, count } of new Map(figures.map((figure) => [figure.path, figure])).values()) {
    const data = `${path}${path.includes('?') ? '&' : '?'}_data=routes/_panel.admin.contact-submissions`
    expect((await read<{ list: { total: number } }>(admin, data)).list.total, path).toBe(count)
  }
})

test("a salesperson's figures hold only their own work, and what nobody has taken", async ({ roost }) => {
  const salesperson = addSalesperson()
  fillMarch(salesperson.id)
  expect(roost.sql("select id from enquiries where stage = 'won'")).toHaveLength(4)
  expect(await readSalesFigures({ from: '2026-03-01', to: '2026-03-31' }, salesperson)).toMatchObject({
    received: { count: 3 },
    won: { count: 1, sum: 1_00_000.1 },
    lost: { count: 1, sum: 50_000 },
    products: [],
    workloads: [{ name: 'Desk One' }, { name: 'Not assigned' }],
  })
})

test('the open enquiries of someone who has left are still counted', async ({ admin, roost }) => {
  fillMarch(addSalesperson().id)
  roost.sql("update accounts set is_active = 0 where username = 'desk'")
  expect(await visit(admin, '/admin/dashboard')).toContain('Desk One: 2 open')
  roost.sql('update enquiries set assignee_id = null')
  expect(await visit(admin, '/admin/dashboard')).toContain('All enquiries: 3 open')
})

test('an owner alone is shown no team, and no zeros before the first enquiry', async ({ admin }) => {
  const empty = await visit(admin, '/admin/dashboard')
  expect(empty).toContain('No submissions found.')
  expect(empty).not.toMatch(/₹|Financial year|Open now|first contact/)
  receive('03-01T10:00')
  for (const screen of ['dashboard', 'contact-submissions?view=1', 'staff', 'phone-alerts'])
    expect(await visit(admin, `/admin/${screen}`), screen).not.toMatch(/assigned/i)
  const alone = await visit(admin, '/admin/dashboard')
  expect(alone).toContain('All enquiries: 1 open')
  expect(alone).not.toContain('Not assigned')
})

test("a period follows India's calendar, and bad dates are named", () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2028-03-01T00:10+05:30') })
  const days = (query: Record<string, string>) => `${readPeriod(query).from} ${readPeriod(query).to}`
  expect(days({ period: '7-days' })).toBe('2028-02-24 2028-03-01')
  expect(days({ period: 'nonsense' })).toBe('2028-02-01 2028-03-01')
  expect(days({ period: 'this-month' })).toBe('2028-03-01 2028-03-01')
  expect(days({ period: 'last-month' })).toBe('2028-02-01 2028-02-29')
  expect(days({ period: 'financial-year' })).toBe('2027-04-01 2028-03-01')
  vi.setSystemTime(new Date('2028-04-01T00:00+05:30'))
  expect(days({ period: 'financial-year' })).toBe('2028-04-01 2028-04-01')
  expect(readPeriod({ from: '2028-02-30' })).toMatchObject({
    key: '30-days',
    error: 'Those dates are not valid.',
  })
  expect(readPeriod({ from: '2028-02-02', to: '2028-02-01' }).error).toContain('must not be after')
})

test('a wait is worded in a unit that suits it', () => {
  expect([0.4, 1, 59.4, 59.6, 95, 47 * 60, 60 * 60].map(formatWait)).toEqual([
    ...['Under a minute', '1 minute', '59 minutes', '1 hour', '1.6 hours', '47 hours', '2.5 days'],
  ])
})
