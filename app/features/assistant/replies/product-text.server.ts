// Products in words. Staff's text is quoted as it stands, in the visitor's language if they have translated it.
import type { LanguageCode } from '~/features/assistant/languages/language'
import { say, translationLanguageOf } from '~/features/assistant/languages/languages'
import type { KeyIn } from '~/features/assistant/topics/built-in-topics'
import { factLine, rangeLine } from '~/features/catalogue/fact-line.server'
import { productIn } from '~/features/catalogue/in-language.server'
import { makeOf, type Product, type ShownProduct } from '~/features/catalogue/product'

export type Detail = KeyIn<'detail'>

export function textsOf(product: Product, language: LanguageCode): ShownProduct {
  const written = translationLanguageOf(language)
  return written === 'en' ? product : productIn(written, product)
}

/** The text is empty when staff have not entered it. */
export function detailOf(product: Product, detail: Detail, language: LanguageCode): string {
  const labelled = (label: 'pack' | 'make' | 'composition' | 'storage', value: string | null): string =>
    value ? `${say(language, label)}: ${value}` : ''
  const { safetyInfo, usage } = ['storage', 'caution', 'usage'].includes(detail)
    ? textsOf(product, language)
    : product
  switch (detail) {
    case 'pack':
      return labelled(detail, product.packaging)
    case 'make':
      return labelled(detail, makeOf(product))
    case 'composition':
      return labelled(detail, product.composition)
    case 'storage':
      return labelled(detail, safetyInfo.storageInstructions)
    case 'specification':
      return product.specifications.map(({ label, value }) => `${label}: ${value}`).join('; ')
    case 'shelfLife':
      return [
        ...product.specifications.map(({ label, value }) => `${label}: ${value}`),
        safetyInfo.storageInstructions,
      ]
        .filter((text) => /shelf.?life|expir|best before|use within/i.test(text))
        .join('; ')
    case 'datasheet':
      if (product.documents.length > 0)
        return `${say(language, detail)} (${product.documents.map(({ label }) => label).join(', ')})`
      return product.datasheetUrl ? say(language, detail) : ''
    case 'caution':
      return [safetyInfo.warning, ...safetyInfo.precautions].join(' ').trim()
    case 'usage':
      return [usage.instructions, ...usage.dosage].join(' ').trim()
  }
}

/** A caller that sends only the text of earlier turns gets follow-ups, which find the product again by the start of this line. */
export function productLine(product: Product, details: Detail[], language: LanguageCode): string {
  const facts = details.map((detail) => detailOf(product, detail, language)).filter(Boolean)
  return [`• ${product.name}`, facts.join('; ')].filter(Boolean).join(' — ')
}

export function describeProducts(products: Product[], language: LanguageCode): string[] {
  const [only] = products
  if (!only || products.length > 1)
    return products.map((product) => productLine(product, ['pack', 'make'], language))
  const addsToName = only.composition?.toLowerCase() !== only.name.toLowerCase()
  return [
    productLine(only, ['pack', 'make'], language),
    // The lines around this one already give the pack, make and composition.
    only.shortDescription === factLine(only) ? rangeLine(only) : textsOf(only, language).shortDescription,
    addsToName ? detailOf(only, 'composition', language) : '',
  ]
}

/** Each fact that any of the products has, with a line for each product under it. */
export function compareProducts(products: Product[], language: LanguageCode): string[] {
  const facts = {
    purpose: (product: Product) => textsOf(product, language).shortDescription,
    composition: ({ composition }: Product) => composition,
    pack: ({ packaging }: Product) => packaging,
    make: makeOf,
  }
  return (Object.keys(facts) as (keyof typeof facts)[])
    .filter((fact) => products.some(facts[fact]))
    .flatMap((fact) => [
      `${say(language, fact)}:`,
      ...products.map((product) => `– ${product.name}: ${facts[fact](product) || '–'}`),
    ])
}
