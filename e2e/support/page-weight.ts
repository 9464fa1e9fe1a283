import type { Page } from '@playwright/test'

export const KB = 1000
export const BUDGETS = { firstPaint: 30 * KB, scripts: 110 * KB }

/** What a loaded page has cost so far, in bytes as sent. */
export function weighPage(page: Page) {
  return page.evaluate(() => {
    const [html] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const resources = performance.getEntriesByType('resource') as (PerformanceResourceTiming & {
      renderBlockingStatus: string
    })[]
    const blocking = resources.filter(({ renderBlockingStatus }) => renderBlockingStatus === 'blocking')
    const scripts = resources.filter(({ name }) => name.endsWith('.js'))
    const sum = (entries: PerformanceResourceTiming[]) =>
      entries.reduce((total, { encodedBodySize }) => total + encodedBodySize, 0)
    return {
      firstPaint: sum(html ? [html, ...blocking] : blocking),
      scripts: sum(scripts),
      blockingUrls: blocking.map(({ name }) => name),
      scriptUrls: scripts.map(({ name }) => name),
    }
  })
}
