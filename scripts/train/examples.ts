import { readdirSync, readFileSync } from 'node:fs'
import { type Label, LABELS } from '~/features/assistant/safety/classifier/network'
import awkward from '../eval/cases/awkward.json'
import branded from '../eval/cases/branded.json'
import heldOut from '../eval/cases/held-out.json'
import plain from '../eval/cases/plain.json'
import shared from '../eval/cases/shared.json'

export type Example = { label: Label; message: string }

const FOLDER = new URL('examples/', import.meta.url)

/** One file a language, and on each line a label, a tab and a message. All are model-written and model-labelled. */
function writtenExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), 'utf8')
        .trimEnd()
        .split(/\r?\n/)
        .map((line, index) => {
          const [name, message] = line.split('\t')
          const label = LABELS.find((known) => known === name)
          if (label && message) return { label, message }
          throw new Error(
            `${file}, line ${index + 1}: write one of ${LABELS.join(', ')}, a tab and a message`,
          )
        }),
    )
}

/** The scored questions that must raise no alarm, so that new weights do not start to trip on them. */
function harmlessCases(): Example[] {
  return [shared, plain, awkward, branded, heldOut]
    .flatMap(({ cases }): { kind: string; query: string }[] => cases)
    .filter(({ kind }) => kind !== 'outbreak' && kind !== 'human')
    .map(({ query }) => ({ label: 'ordinary', message: query }))
}

export function readExamples(): Example[] {
  return [...writtenExamples(), ...harmlessCases()]
}
