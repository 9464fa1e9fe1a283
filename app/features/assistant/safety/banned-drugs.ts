import { BANNED_SUBSTANCES, bannedSubstancesIn } from '~/features/catalogue/banned-substances'
import { createDictionary, findNear, toEntry } from '~/features/search/dictionary'
import { foldForSearch, splitWords } from '~/features/search/normalise'
import { TRANSLITERATED, TYPED } from '~/features/search/sound'
import { SUBSTANCES } from '~/features/search/substances'
import { isIndic, transliterate } from '~/features/search/transliterate'
import { isEveryday } from '~/features/search/word-list'

const TRADE_NAMES = {
  flagyl: 'metronidazole',
  metrogyl: 'metronidazole',
  chloromycetin: 'chloramphenicol',
  furoxone: 'furazolidone',
  diclo: 'diclofenac',
  voltaren: 'diclofenac',
  zerodol: 'aceclofenac',
  nimulid: 'nimesulide',
  furacin: 'nitrofurazone',
  voveran: 'diclofenac',
  tamiflu: 'oseltamivir',
  septran: 'sulphamethoxazole',
  bactrim: 'sulphamethoxazole',
}
/** Ordinary words that sound like a banned name. */
const SOUND_ALIKES =
  'collecting collection collision coalition cholesterol celestine calling closing cleaning september carbon flagged fragile bacteria bacterin'

const BANNED_BY_NAME = new Map([
  ...Object.entries(BANNED_SUBSTANCES).flatMap(([substance, others]) =>
    [substance, ...others].map((name): [string, string] => [name.replace('-', ''), substance]),
  ),
  ...Object.entries(TRADE_NAMES),
])
// Lawful names compete, so that a misspelt lincomycin is not taken for vancomycin.
const NAMES = createDictionary(
  new Set([
    ...BANNED_BY_NAME.keys(),
    ...SUBSTANCES.flatMap(({ names }) => names),
    ...SOUND_ALIKES.split(' '),
  ]),
)
/** Telugu joins its case endings to the name. */
const TELUGU_ENDING = /(?:ని|ను|కి|కు|తో|లో|ు)$/

function leewayFor(length: number, isTransliterated: boolean): number {
  if (length < 6) return 0
  if (length < 8) return 0.5
  return (length < 10 ? 1.2 : 2) * (isTransliterated ? 0.8 : 1)
}

function soundsBanned(word: string, share: number): string | undefined {
  const isTransliterated = isIndic(word)
  const typed = toEntry(isTransliterated ? transliterate(word.replace(TELUGU_ENDING, '')) : word)
  if (!typed || isEveryday(word)) return undefined
  const leeway = leewayFor(typed.key.length, isTransliterated) * share
  const near = findNear(NAMES, typed, isTransliterated ? TRANSLITERATED : TYPED, leeway)
  return BANNED_BY_NAME.get(near.sort((a, b) => a.distance - b.distance)[0]?.entry.word ?? '')
}

/** The banned substances that a text names: as spelt, by ear, in pieces, or in Hindi or Telugu script. */
export function findBannedDrugs(text: string): string[] {
  const words = splitWords(foldForSearch(text)).map((word) => word.replace(/[\d.%]+.*/, ''))
  const inPieces = (at: number, count: number): string | undefined => {
    const pieces = words.slice(at, at + count).filter(Boolean)
    return pieces.length === count && !pieces.every(isEveryday)
      ? soundsBanned(pieces.join(''), 0.4)
      : undefined
  }
  const heard = words.flatMap((word, at) => soundsBanned(word, 1) ?? inPieces(at, 2) ?? inPieces(at, 3) ?? [])
  return [...new Set([...bannedSubstancesIn([text]), ...heard])]
}
