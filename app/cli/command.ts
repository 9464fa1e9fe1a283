import type { ParseArgsConfig } from 'node:util'

export type Invocation = { operands: string[]; flags: Record<string, unknown> }

export type Command = {
  summary: string
  /** Names of the required arguments, such as FILE. */
  operands?: string[]
  flags?: Record<string, NonNullable<ParseArgsConfig['options']>[string] & { help: string }>
  details: string
  run: (invocation: Invocation) => Promise<void>
}
