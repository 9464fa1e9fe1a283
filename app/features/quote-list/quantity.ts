// These functions find the quantities in a buyer's line, and leave alone the digits that belong to a name.
import { withAsciiDigits } from '~/lib/phone'

const either = (words: string): string =>
  words
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join('|')

const WEIGHTS = either(`kgs? kg's kilos? kilograms? g gms? grams? grms? tons? tonnes? mt quintals? qtls?
  किलो किलोग्राम किग्रा केजी ग्राम टन क्विंटल కిలో కిలోలు కిలోల కేజీ కేజీలు కేజీల కేజీస్ కేజి గ్రాములు గ్రాముల గ్రా టన్ను టన్నులు టన్నుల
  క్వింటాల్ క్వింటాళ్లు క్వింటాళ్ల kilolu kejilu`)
// A lone "l" is no unit when it begins a name, as in "10 L-Lysine".
const VOLUMES = either(
  `ml l(?!-\\p{L}) lts? ltrs? lit liters? litres? लीटर लिटर मिली లీటర్ లీటరు లీటర్లు లీటర్ల లీటర్స్ మిలీ litarlu`,
)
const PACKS =
  either(`bags? drums? bottles? btls? cans? tins? jars? pouch pouches packs? packets? pkts? box boxes
  cartons? cases? sachets? vials? strips? buckets? barrels? sacks? trays? rolls? loads? doses? pcs? pieces? nos? units? dozens?
  bori boriyan bore katta katte dabba dabbe botal basta bastalu sanchulu dabbalu
  बैग बोरी बोरियां बोरियाँ बोरे कट्टा कट्टे ड्रम बोतल बोतलें डिब्बा डिब्बे पैकेट पेटी कैन नग
  బస్తా బస్తాలు బస్తాల బ్యాగ్ బ్యాగులు బ్యాగుల సంచి సంచులు సంచుల డ్రమ్ డ్రమ్ము డ్రమ్ములు డ్రమ్ముల బాటిల్ బాటిళ్లు బాటిళ్ల
  సీసా సీసాలు డబ్బా డబ్బాలు డబ్బాల ప్యాకెట్ ప్యాకెట్లు ప్యాకెట్ల
  బాటిల్స్ బాటిల్లు బ్యాగ్స్ డ్రమ్స్ ప్యాకెట్స్ క్యాన్ క్యాన్లు క్యాన్స్ బాక్స్ బాక్సులు seesalu packetlu bagulu`)
const NUMBER_WORDS =
  either(`one two three four five six seven eight nine ten twelve fifteen twenty thirty forty fifty
  hundred half ek do teen char paanch panch das bees pachas sau aadha oka okati rendu moodu nalugu aidu padi vanda
  एक दो तीन चार पांच पाँच दस बीस पचास सौ आधा ఒక రెండు మూడు నాలుగు ఐదు పది ఇరవై యాభై వంద అర`)

const END = '(?![\\p{L}\\p{M}])'
const FIGURE = '\\d+(?:[.,/]\\d+)*'
const AMOUNT = `(?:${FIGURE}(?: ?(?:-|to) ?${FIGURE}(?<![\\d ]-\\d{4,}))?|(?:(?:${NUMBER_WORDS}) ){1,3})`
const UNIT = `(?:${WEIGHTS}|${VOLUMES}|${PACKS})`
// A number that follows a letter directly or by a hyphen is part of a name or code, as in B12 and AB-101.
const START = '(?<![\\p{L}\\p{M}\\d%]|\\d[.,/]|(?:^|[^\\p{L}\\p{M}])\\p{L}{1,2}-)'
// "10 g/kg" is a strength.
const NOT_A_RATIO = `(?! ?/ ?\\d* ?(?:${WEIGHTS}|${VOLUMES})${END})`
const MEASURE = `${AMOUNT} ?${UNIT}${END}${NOT_A_RATIO}(?: (?:${PACKS})${END})?`
const TIMES = ' ?[x×*] ?'
const PERIOD = `(?: ?(?:/|per |a |every )(?:month|week|day|year)${END}| (?:monthly|weekly|daily|each)${END})?`
// This reads small letters only. With the `i` flag, its many classes of letters would take far longer to compile.
const QUANTITY = new RegExp(
  `(?:${START}|(?<=\\p{L}{4})(?=\\d))(?:\\d+${TIMES})?${MEASURE}(?:(?:${TIMES}| of |[ ,-]+)${MEASURE}|${TIMES}\\d+${END})*${PERIOD}`,
  'gu',
)
const MARKED_NUMBER = new RegExp(
  `(?:\\t| [-–=:] ?|[-–=:,] |[=:]| [x×*] ?|\\b(?:qty|quantity)\\W*)(${FIGURE})\\s*$`,
  'diu',
)
const LAST_NUMBER = new RegExp(`(?<=[\\p{L}\\p{M}\\d%)]{2}) (${FIGURE})$`, 'du')
const FIRST_NUMBER = new RegExp(`^(${FIGURE})(?: ?[x×*])? (?!%|percent)`, 'diu')
const LAST_PHONE_OR_PIN_CODE = /(?:\d[ -]?){9}\d$|(?<!\d)[1-8]\d\d(?!000)\d{3}$/

export type Span = { start: number; end: number }

/** Finds each quantity that has a unit. A pack size beside a count, as in "25 kg x 10 bags", is part of it. */
export function findQuantities(line: string): Span[] {
  // Each of these digits is one code unit, so the places found hold for the line as it was typed.
  const plain = withAsciiDigits(line)
    .replaceAll('\t', ' ')
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
  const spans: Span[] = []
  // `matchAll` would copy the pattern, and this one is slow to compile.
  for (let found = QUANTITY.exec(plain); found; found = QUANTITY.exec(plain))
    spans.push({ start: found.index, end: QUANTITY.lastIndex })
  return spans
}

export function trimPunctuation(text: string): string {
  return text
    .replace(/\(\s*\)|\b(?:qty|quantity)\b\W*$/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,;:=.–—-]+|(?: [x×]|[\s,;:=.?!।@*–—-])+$/g, '')
}

/** `isBare` marks a number with no unit or sign, which may be a strength, as in "Tiamulin 80". */
export type SplitLine = { wording: string; quantity: string; isBare: boolean }

export function splitQuantity(line: string): SplitLine {
  const spans = findQuantities(line)
  const plain = withAsciiDigits(line)
  const marked = MARKED_NUMBER.exec(plain)
  if (spans.length === 0) {
    const found = marked ?? LAST_NUMBER.exec(plain) ?? FIRST_NUMBER.exec(plain)
    if (!found || (!line.includes('\t') && LAST_PHONE_OR_PIN_CODE.test(plain)))
      return { wording: trimPunctuation(line), quantity: '', isBare: false }
    return {
      wording: trimPunctuation(line.slice(0, found.index) + line.slice(found.index + found[0].length)),
      quantity: line.slice(...(found.indices?.[1] ?? [0, 0])),
      isBare: !marked,
    }
  }
  const between = [0, ...spans.map(({ end }) => end)].map((from, at) => line.slice(from, spans[at]?.start))
  const quantities = spans.map(({ start, end }) => line.slice(start, end).replace(/\s+/g, ' '))
  // In a spreadsheet's row, a count may follow the pack size in a column of its own.
  if (marked && trimPunctuation(between.at(-1) ?? '').length === marked[1]?.length) {
    quantities.push(trimPunctuation(between.pop() ?? ''))
  }
  return {
    wording: trimPunctuation(between.join(' ').replace(/^\s*of /i, '')),
    quantity: quantities.join(', '),
    isBare: false,
  }
}

const WEIGHT = new RegExp(`\\d ?(?:${WEIGHTS})${END}`, 'iu')
const VOLUME = new RegExp(`\\d ?(?:${VOLUMES})${END}`, 'iu')

/** Litres of a product that comes by the kilo suggest that another form of it is meant. */
export function unitsDisagree(quantity: string, packaging: string): boolean {
  const asked = withAsciiDigits(quantity)
  return (WEIGHT.test(asked) && VOLUME.test(packaging)) || (VOLUME.test(asked) && WEIGHT.test(packaging))
}

const CONTAINER = new RegExp(`\\s(?:${PACKS})${END}`, 'iu')

/** "10 x 25 kg" and "5 litre can" name a pack, but "25 kg" alone may be five packs of 5 kg. */
export function namesPack(quantity: string): boolean {
  return (quantity.match(/[\p{Nd}.]+/gu)?.length ?? 0) > 1 || CONTAINER.test(quantity)
}
