const ZERO_OF_EACH_SCRIPT = [0x0966, 0x0c66, 0x0660, 0x06f0, 0xff10]

/** Rewrites Devanagari, Telugu, Urdu and full-width digits as 0-9. */
export function withAsciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0
    const zero = ZERO_OF_EACH_SCRIPT.find((start) => code >= start && code < start + 10)
    return zero === undefined ? digit : String(code - zero)
  })
}

export function phoneDigits(phone: string): string {
  return withAsciiDigits(phone).replace(/\D/g, '')
}
