// A network with one hidden layer: small enough to need no library.
import type { Clues } from './clues'

export const LABELS = ['ordinary', 'outbreak', 'poisoning', 'humanUse'] as const
export type Label = (typeof LABELS)[number]

export const UNITS = 16
/** These also go below zero. With every unit silent, a message would look like anything at all. */
const LINEAR_UNITS = 3

export type Network = {
  /** The clues that it has weights for, in rising order. */
  known: Int32Array
  /** For each known clue, a row with a weight for each unit. */
  inner: Int8Array | Float32Array
  /** For each unit, a weight for each label. */
  outer: Float32Array
}
export type Rows = { row: number; strength: number }[]

export function rowsOf({ known }: Network, clues: Clues): Rows {
  return [...clues].flatMap(([clue, strength]) => {
    let [row, end] = [0, known.length]
    while (row < end) {
      const middle = (row + end) >>> 1
      if ((known[middle] ?? 0) < clue) row = middle + 1
      else end = middle
    }
    return known[row] === clue ? [{ row, strength }] : []
  })
}

/** How strongly each hidden unit answers to the clues. */
export function activate({ inner }: Network, rows: Rows): number[] {
  return Array.from({ length: UNITS }, (_, unit) => {
    const level = rows.reduce(
      (sum, { row, strength }) => sum + (inner[row * UNITS + unit] ?? 0) * strength,
      0,
    )
    return unit < LINEAR_UNITS ? level : Math.max(level, 0)
  })
}

/** In the order of `LABELS`; they add up to 1. */
export function chancesOf({ outer }: Network, activity: number[]): number[] {
  const scores = LABELS.map((_, label) =>
    activity.reduce((score, level, unit) => score + level * (outer[unit * LABELS.length + label] ?? 0), 0),
  )
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)))
  const total = odds.reduce((sum, own) => sum + own)
  return odds.map((own) => own / total)
}

/** The inner weights are rounded to a byte each, and the outer ones make up for the change of scale. */
export function toBytes({ known, inner, outer }: Network): Buffer {
  const step = Float32Array.from(inner, Math.abs).reduce((most, weight) => Math.max(most, weight)) / 127
  const parts = [
    outer.map((weight) => weight * step),
    known,
    Int8Array.from(inner, (weight) => Math.round(weight / step)),
  ]
  return Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer)))
}

export function fromBytes(bytes: Buffer): Network {
  // A copy, which starts where four-byte numbers may.
  const { buffer } = new Uint8Array(bytes)
  const outer = new Float32Array(buffer, 0, UNITS * LABELS.length)
  const count = (buffer.byteLength - outer.byteLength) / (Int32Array.BYTES_PER_ELEMENT + UNITS)
  const known = new Int32Array(buffer, outer.byteLength, count)
  return { known, outer, inner: new Int8Array(buffer, outer.byteLength + known.byteLength) }
}
