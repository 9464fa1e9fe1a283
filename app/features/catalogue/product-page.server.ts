import { readCompany } from '~/features/company/company.server'
import type { HeadTag } from '~/features/seo/page-meta'
import { absoluteUrl } from '~/features/seo/seo.server'
import { type Language, pathIn } from '~/lib/language'
import { productPath } from '~/lib/paths'
import { callUrl, whatsAppUrl } from '~/lib/phone-key.server'
import { fill } from '~/texts/fill'
import { textsIn } from '~/texts/texts.server'
import type { Crumb } from '~/ui/breadcrumbs'
import type { Contacts } from '~/ui/contact-buttons'
import { findFamily } from './families.server'
import { byMake } from './family'
import { productIn, rowsIn } from './in-language.server'
import { listRelatedFamilies } from './listing.server'
import type { MakeChoice } from './member-choice'
import type { ListedProduct, Product, ShownProduct } from './product'
import { productHead, productTrail } from './product-head.server'
import { productsById } from './products-by-id.server'

export type ProductPageData = {
  head: HeadTag[]
  product: ShownProduct
  trail: Crumb[]
  contacts: Contacts
  /** The choices are empty for a product that has no family. */
  choices: MakeChoice[]
  related: ListedProduct[]
}

function choicesFor(product: Product, language: Language): MakeChoice[] {
  const members = findFamily(product)?.members ?? []
  if (members.every(({ id }) => id === product.id)) return []
  return byMake(members).map(({ make, members: own }) => {
    const packagings = new Map(own.map(({ id, packaging }) => [id, packaging]))
    const packs = productsById([...packagings.keys()]).map(({ id, slug, code }) => ({
      slug,
      code,
      packaging: packagings.get(id),
    }))
    return {
      make,
      packs: packs.map(({ slug, packaging, code }, index) => {
        // Two products of one pack and make are told apart by their codes.
        const isRepeated = packs.filter((other) => other.packaging === packaging).length > 1
        const label = packaging ?? textsIn(language).product.packOnRequest
        return { slug, label: isRepeated ? `${label} (${code ?? index + 1})` : label }
      }),
    }
  })
}

export function readProductPage(stored: Product, language: Language): ProductPageData {
  const product = productIn(language, stored)
  const { whatsapp, phones } = readCompany()
  const wish = fill(textsIn(language).server.greetings.quote, { product: product.name })
  const greeting = `${wish} ${absoluteUrl(pathIn(language, productPath(product.slug)))}`
  return {
    head: productHead(product, language),
    product,
    trail: productTrail(product, language),
    contacts: {
      whatsAppUrl: whatsapp ? whatsAppUrl(whatsapp, greeting) : null,
      callUrl: phones[0] ? callUrl(phones[0]) : null,
    },
    choices: choicesFor(stored, language),
    related: rowsIn(language, listRelatedFamilies(stored)),
  }
}
