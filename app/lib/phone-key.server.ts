import { findPhoneNumbersInText, parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { phoneDigits, withAsciiDigits } from './phone'

/** The one spelling shared by every way of writing a number: +919000000000. India is assumed. */
export function phoneKey(phone: string): string {
  const text = withAsciiDigits(phone)
  const number = findPhoneNumbersInText(text, 'IN')[0]?.number ?? parsePhoneNumberFromString(text, 'IN')
  return number?.number ?? phoneDigits(phone)
}

export function callUrl(phone: string): string {
  return `tel:${phoneKey(phone)}`
}

export function whatsAppUrl(phone: string, text?: string): string {
  const url = `https://wa.me/${phoneDigits(phoneKey(phone))}`
  return text ? `${url}?text=${encodeURIComponent(text)}` : url
}
