// What a farmer who reads Telugu and a mill's buyer meet in a catalogue whose products come in several packs.
import { expect } from 'vitest'
import { withoutCardLines } from '~/features/chat/card-lines'
import { readList } from '~/features/quote-list/read-list.server'
import { ask, create, FARM, read, register } from '../../scripts/testing/calls'
import { readHtml } from '../../scripts/testing/documents'
import { test } from '../../scripts/testing/route-test'

const IN_TELUGU = { headers: { 'Roost-Language': 'te' } }
const SHELLS = 'గుడ్లు పెంకు పలచగ వస్తుంది'

async function askInTelugu(request, query) {
  return (await request.post('/api/assistant/chat', { data: { query }, ...IN_TELUGU })).json()
}

async function createFamily(admin, name, packs, fields = {}) {
  for (const packaging of packs)
    await create(admin, 'products', { name, packaging, category: 'Minerals', ...fields })
}

function unpublishSamples(roost) {
  roost.sql('update products set is_published = 0')
}

test('a need is met by one pack of each product, ready-to-use ones first, under their Telugu names', async ({
  admin,
  request,
  roost,
}) => {
  unpublishSamples(roost)
  await createFamily(admin, 'Calcium Carbonate', ['1 kg'], { specifications: { 'CAS No.': '471-34-1' } })
  for (const name of ['Shellwell', 'Zedical'])
    await createFamily(admin, name, ['500 ml', '1 L', '5 L'], {
      shortDescription: 'Liver tonic with calcium',
      translations: { te: { name: 'గట్టి గుడ్డు' } },
    })

  const { answer, cards } = await askInTelugu(request, 'లివర్ టానిక్ ఉందా')
  expect(cards.map(({ title, product }) => `${title} ${product.localName}`)).toEqual([
    'Shellwell గట్టి గుడ్డు',
    'Zedical గట్టి గుడ్డు',
  ])
  expect(answer).toContain('• Zedical')
  const guide = await readHtml(request, '/te/guide/soft-or-thin-shells')
  expect(guide.querySelector('.product-table tbody th').textContent).toContain('గట్టి గుడ్డు')
})

test("the chat quotes staff's Telugu, names pages in it, and lists no pack twice", async ({
  admin,
  request,
}) => {
  await createFamily(admin, 'Zedical', ['1 L', '5 L'], {
    usage: { dosage: ['5 ml a day'] },
    translations: { te: { dosage: ['రోజుకు 5 ml'] } },
  })
  const dose = await askInTelugu(request, 'Zedical మోతాదు ఎంత')
  expect(dose.answer.match(/“.*”/g)).toEqual(['“రోజుకు 5 ml”'])
  expect((await askInTelugu(request, 'మా ఊరికి డెలివరీ ఉంటుందా')).answer).toMatch(/“\p{sc=Telugu}/u)
  const { cards: pages } = await askInTelugu(request, 'మీ దగ్గర ఏమేమి ఉత్పత్తులు ఉన్నాయి')
  expect(pages.length).toBeGreaterThan(2)
  expect(pages.filter(({ title }) => !/\p{sc=Telugu}/u.test(title))).toEqual([])

  const { answer, cards } = await ask(request, 'do you have Zedical')
  expect(cards).toHaveLength(2)
  expect(withoutCardLines(answer, cards)).not.toContain('Zedical')
})

test("a tap under the guide's answer asks for one call, and tells staff the language and the problem", async ({
  request,
  roost,
}) => {
  await register(request)
  const { messageId } = await askInTelugu(request, SHELLS)
  expect((await readHtml(request, '/te/chat')).querySelector('.chat-actions').textContent).toBe('నాకు కాల్ చేయండి')
  await request.post('/te/chat', { form: { messageId } })
  await request.post('/te/chat', { form: { messageId } })
  const [enquiry, ...others] = roost.sql('select * from enquiries')
  expect([enquiry, others]).toMatchObject([{ language: 'te', message: expect.stringContaining(SHELLS) }, []])
  expect((await read(request, '/api/chat/conversation')).messages.at(-1).reference).toBe(enquiry.reference)

  const greeting = await ask(request, 'hello')
  const refused = await request.post('/api/chat/call-back', { data: { messageId: greeting.messageId } })
  expect(refused.status()).toBe(404)
})

test('details given in the chat fill the quote forms of that browser alone', async ({
  request,
  newClient,
}) => {
  await register(request)
  const stranger = await newClient()
  for (const path of ['/te/quote?product=liver-tonic', '/quote-list']) {
    const boxesOf = async (client) =>
      [
        ...(await readHtml(client, path)).querySelectorAll(
          'input:is([name=name], [name=phone], [name=town])',
        ),
      ].map(({ value }) => value)
    expect(await boxesOf(request), path).toEqual(Object.values(FARM))
    expect(await boxesOf(stranger), path).toEqual(['', '', ''])
    expect((await request.get(path)).headers()['cache-control']).toContain('no-store')
  }
})

test('a pasted line is offered brands by their use or their Telugu name, and its own strength and pack first', async ({
  admin,
  roost,
}) => {
  unpublishSamples(roost)
  await createFamily(admin, 'Zedisorb', ['25 kg'], {
    shortDescription: 'Toxin binder for feed',
    translations: { te: { name: 'గట్టి గుడ్డు' } },
  })
  for (const name of ['Tiamulin 10% Premix', 'Tiamulin Fumarate 80%'])
    await createFamily(admin, name, ['5 kg', '25 kg drum'], { specifications: { 'CAS No.': '55297-96-6' } })

  const lines = await readList('toxin binder 20 bags\nగట్టి గుడ్డు 2 బస్తాలు\nCAS 55297-96-6 80% 25kg drum')
  expect(lines.map(({ product, offers: [first] }) => [product, first?.name, first?.packaging])).toEqual([
    [undefined, 'Zedisorb', '25 kg'],
    [undefined, 'Zedisorb', '25 kg'],
    [undefined, 'Tiamulin Fumarate 80%', '25 kg drum'],
  ])
})
