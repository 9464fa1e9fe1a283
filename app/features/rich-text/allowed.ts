// What stored HTML may hold. The editor keeps to the same rules, so that saving takes nothing away.

const COLOUR = /^(#[\da-f]{3,8}|rgba?\([\d\s.,%/]+\)|[a-z]{3,20})$/

const STYLES = new Map([
  ['color', COLOUR],
  ['background-color', COLOUR],
  ['text-align', /^(left|center|right|justify)$/],
  ['padding-inline-start', /^(40|80|120|160)px$/],
  // Takes the marker off a list item that only holds a deeper list.
  ['display', /^block$/],
])

/** In steps of 40 px. Any deeper would leave no room for text on a phone. */
export const MAX_INDENT = 4

export const LINK_SCHEMES = ['http', 'https', 'mailto', 'tel']

/** The declarations of a `style` attribute that are allowed, in one spelling. */
export function allowedStyle(style: string): string {
  return style
    .toLowerCase()
    .split(';')
    .map((declaration) => declaration.split(':').map((part) => part.trim()))
    .filter(([property = '', value = '']) => STYLES.get(property)?.test(value))
    .map(([property, value]) => `${property}: ${value}`)
    .join('; ')
}

/** On this site, or on another over HTTPS: the content security policy shows no other. */
export function isAllowedImage(source: string): boolean {
  return /^(\/[^/\\\s]|https:\/\/\S)/.test(source)
}

export function isAllowedLink(address: string): boolean {
  const scheme = /^([^/?#]*):/.exec(address)?.[1]
  return scheme === undefined ? address !== '' : LINK_SCHEMES.includes(scheme)
}
