import type { Params } from '@remix-run/react'
import { throwNotFound } from '~/lib/errors'

/** Text that is no id gives 0, which no record has. */
export function idIn(text: string | undefined): number {
  return /^\d{1,15}$/.test(text ?? '') ? Number(text) : 0
}

export function idParameter(params: Params): number {
  return idIn(params.id) || throwNotFound('Record')
}
