const UNWRITABLE = /(?![\t\n])\p{Cc}|\p{Cs}/gu
/** A far quicker first look, which most cells pass. */
const MAY_BE_UNWRITABLE = /[^\n -~\u00A0-\uD7FF\uE000-\uFFFF]/
const FORMULA = /^\s*[=+\-@]/
/** An apostrophe that says "this is text", as we, WooCommerce and Shopify write it. */
const TEXT_MARK = /^'+(\s*[=+\-@]|\d+$)/

/** Text with `\n` line ends and without the control characters that spreadsheets choke on. */
export function writableText(text: string): string {
  if (!MAY_BE_UNWRITABLE.test(text)) return text
  return text.replace(/\r\n?|\v/g, '\n').replace(UNWRITABLE, '')
}

/** Marks text whose own apostrophe `unmarkText` would otherwise take away. */
export function markApostrophe(text: string): string {
  return TEXT_MARK.test(text) ? `'${text}` : text
}

/** Marks text that a spreadsheet would run as a formula when it opens a CSV file. */
export function markFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : markApostrophe(text)
}

export function unmarkText(text: string): string {
  return TEXT_MARK.test(text) ? text.slice(1) : text
}
