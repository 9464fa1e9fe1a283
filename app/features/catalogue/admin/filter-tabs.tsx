import type { ReactElement } from 'react'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { LinkTabs } from '~/ui/admin/link-tabs'
import { FILTER_NAMES, type FilterCounts, PRODUCT_FILTERS, type ProductFilter } from './product-filters'

type FilterTabsProps = { filter?: ProductFilter; counts: FilterCounts; search: string }

export function FilterTabs({ filter, counts, search }: FilterTabsProps): ReactElement {
  const tabs = [undefined, ...FILTER_NAMES].map((show) => ({
    key: show ?? 'all',
    path: withQuery(ADMIN_PATHS.products, { show, search }),
    title: show ? PRODUCT_FILTERS[show] : 'All',
    count: counts[show ?? 'all'],
  }))
  return <LinkTabs label="Product filters" tabs={tabs} current={filter ?? 'all'} />
}
