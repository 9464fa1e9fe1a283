// The profile's form saves the owner some typing. The API takes each field as it is given.
import { z } from 'zod/v4'
import { companyChangesSchema } from '~/features/company/company-schema'
import { readStoredCompany } from '~/features/company/company.server'

/** A map app copies a position as "11.2189, 78.1674", in brackets, or as "11.2189° N, 78.1674° E". */
const POSITION = /^\(?(-?\d+\.\d+)(?:° ?N)?[,\s]+(-?\d+\.\d+)(?:° ?E)?\)?$/

function withPastedPosition(posted: unknown): unknown {
  const fields = posted as Record<string, unknown>
  const [, latitude, longitude] =
    [fields.latitude, fields.longitude].map((text) => POSITION.exec(String(text).trim())).find(Boolean) ?? []
  return latitude ? { ...fields, latitude, longitude } : posted
}

export const profileFormSchema = z
  .preprocess(withPastedPosition, companyChangesSchema)
  .transform((changes) => {
    const isNamedAfterCompany = changes.assistantName === `${readStoredCompany().shortName} Assistant`
    return isNamedAfterCompany && changes.shortName
      ? { ...changes, assistantName: `${changes.shortName} Assistant` }
      : changes
  })
