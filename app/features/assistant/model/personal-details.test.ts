import { expect, test } from 'vitest'
import { withoutPersonalDetails } from './personal-details'

const visitor = { name: 'K. Ramesh Rao', mobileNumber: '+91 98765 43210' }

test.each([
  ['I am RAMESH rao, from Guntur', 'I am [name] [name], from Guntur'],
  ["ramesh's farm, rameshrao, Rameshji", "[name]'s farm, [name], [name]"],
  ['मेरा नाम रमेश है', 'मेरा नाम [name] है'],
  ['రమేష్‌కి చెప్పండి', '[name] చెప్పండి'],
  ['call 9876543210 or +91-98765-43210', 'call [number] or [number]'],
  ['९८७६५ ४३२१० पर', '[number] पर'],
  ['my brother: (040) 2345 6789, or 9 1 2 3 4 5 6 7 8 0', 'my brother: [number], or [number]'],
  ['98765, 43210', '[number]'],
  ['mail ramesh77@example.com', 'mail [e-mail]'],
])('%s', (typed, sent) => {
  expect(withoutPersonalDetails(typed, visitor)).toBe(sent)
})

test.each(['vitamin K for 20,000 birds', 'CAS 54965-21-8, 25 kg, 2.5%', 'a raw material'])(
  'leaves alone: %s',
  (text) => {
    expect(withoutPersonalDetails(text, visitor)).toBe(text)
  },
)
