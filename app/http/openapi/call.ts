import { z } from 'zod/v4'
import { listQuerySchema } from '~/http/query.server'

/** One method on one path. A `{name}` in the path is a parameter. */
export type Call = {
  route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`
  summary: string
  query?: z.ZodObject
  /** `file` is a multipart form with that one field. */
  body?: z.ZodType | 'file'
  /** A string is the media type of a download. */
  answer: z.ZodType | string
  status?: 201
}

export const paged = listQuerySchema.pick({ page: true, perPage: true })
export const searched = listQuerySchema.pick({ search: true, page: true, perPage: true })

export function requiredQuery(name: string): z.ZodObject {
  return z.object({ [name]: z.string() })
}
