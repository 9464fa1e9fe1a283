import { getSystemErrorMap } from 'node:util'
import { ExpectedError } from '~/lib/errors'

/** For a `catch`: "Cannot read a.csv: no such file or directory." */
export function fileFailure(what: string): (error: NodeJS.ErrnoException) => never {
  return ({ errno = 0, message }) => {
    throw new ExpectedError(`${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`)
  }
}
