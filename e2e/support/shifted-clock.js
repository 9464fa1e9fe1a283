// Loaded into a server with --import. Its clock stands at the time in clock.txt, in the folder it was started from.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

const file = resolve('clock.txt')
const RealDate = Date
const now = () => RealDate.parse(readFileSync(file, 'utf8'))

globalThis.Date = new Proxy(RealDate, {
  construct: (_, parts) => new RealDate(...(parts.length > 0 ? parts : [now()])),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
})
