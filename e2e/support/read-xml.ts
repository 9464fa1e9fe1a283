import { expect, type Page } from '@playwright/test'

/** The texts of the matching elements, as the browser's strict XML parser reads them. */
export async function readXml(page: Page, path: string, selector: string) {
  const response = await page.request.get(path)
  expect(response.headers()['content-type']).toMatch(/xml; charset=utf-8/)
  const { errors, texts } = await page.evaluate(
    ([xml, wanted]) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml')
      const textsOf = (query: string) => [...parsed.querySelectorAll(query)].map((node) => node.textContent)
      return { errors: textsOf('parsererror'), texts: textsOf(wanted) }
    },
    [await response.text(), selector],
  )
  expect(errors).toEqual([])
  return texts
}
