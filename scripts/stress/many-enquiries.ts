// These enquiries are written straight into the database, with every row that the product would store for them.
import type { Roost } from '../../e2e/support/roost'
import { insertStaff } from '../testing/test-site'

export const ENQUIRIES = 50_000
const SELLERS = 9
const MESSAGE =
  'Please send your best rate for these, with the date of dispatch. We keep layers in three sheds and need the goods before the next batch arrives. Tell us the expiry date and the transport charge too.'
const NOTE = 'Called and gave the rate. They will decide after talking to their partner.'

export const numbers = (count: number): string =>
  `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`
export const hoursAgo = (hours: string): string =>
  `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-' || (${hours}) || ' hours')`
const oneOf = (values: string[]): string => `'${JSON.stringify(values)}' ->> (i % ${values.length})`

/** One enquiry came each hour. A fourteenth of them is pending, and as many are spam. */
export function insertEnquiries(roost: Roost, count = ENQUIRIES): void {
  for (let seller = 1; seller <= SELLERS; seller++)
    insertStaff(roost, `seller${seller}`, `Sample Seller ${seller}`)
  const hoursAfterArrival = (hours: number): string => hoursAgo(`max(0, ${count} - i - ${hours})`)
  roost.sql(`${numbers(count)} insert into enquiries (reference, name, email, phone, phone_key, company, town, subject,
      message, notes, source, status, stage, assignee_id, follow_up_on, amount, first_contact_at, closed_at, fingerprint, created_at)
    select 'R-' || (100000 + i), iif(i % 10, 'Sample Farm ', 'కోడి ఫారం ') || i, 'farm' || i || '@example.com',
      9000000000 + i, '+91' || (9000000000 + i), 'Sample Feeds ' || i, ${oneOf(['Warangal', 'Siddipet', 'Namakkal'])},
      'Quote Request', '${MESSAGE}', '${NOTE}', ${oneOf(['quote', 'list', 'chat', 'phone', 'home'])},
      iif(i % 7, 'resolved', iif(i % 2, 'pending', 'spam')),
      iif(i % 7, ${oneOf(['won', 'lost', 'closed'])}, ${oneOf(['new', 'contacted', 'quoted'])}),
      nullif(i % ${SELLERS + 2}, 0), iif(i % 4, date('now', (i % 31 - 20) || ' days'), null), 500 * (i % 400),
      iif(i % 21, ${hoursAfterArrival(2)}, null), iif(i % 7, ${hoursAfterArrival(48)}, null),
      hex(randomblob(20)), ${hoursAfterArrival(0)} from n`)
  roost.sql(`${numbers(3)} insert into enquiry_items (enquiry_id, product_id, name, code, packaging, quantity)
    select enquiries.id, products.id, products.name, code, packaging, i || ' drums' from enquiries cross join n
    cross join products on products.id = iif(i = 1, 1, 2 + enquiries.id * i % 20)`)
  roost.sql('insert into enquiry_phones (enquiry_id, phone_key) select id, phone_key from enquiries')
  roost.sql(`${numbers(4)} insert into enquiry_events (enquiry_id, kind, actor_id, actor_name, value, text, created_at)
    select id, iif(i = 1, 'note', 'stage'), 1, 'Admin', stage, iif(i = 1, notes, ''), created_at from enquiries cross join n`)
  roost.sql(`insert into enquiry_search (enquiry_id, text)
    select id, lower(concat_ws(char(31), reference, name, email, phone, company, town, subject, message, notes,
      (select group_concat(concat_ws(char(31), name, code), char(31)) from enquiry_items where enquiry_id = enquiries.id)))
    from enquiries`)
}
