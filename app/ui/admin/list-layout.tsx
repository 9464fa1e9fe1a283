import { useLocation } from '@remix-run/react'
import inbox from 'icon:inbox'
import searchIcon from 'icon:search'
import type { ReactElement, ReactNode } from 'react'
import type { Page } from '~/lib/paging'
import { EmptyState } from '~/ui/empty-state'
import { Pagination } from '~/ui/pagination'
import { SearchForm } from '~/ui/search-form'

export type AdminList<Item> = Page<Item> & { search: string; searchError: string | null }

type ListLayoutProps = {
  list: AdminList<unknown>
  /** This noun names what the list holds, as in "No products found." */
  plural: string
  /** This text says how the list gets its first record. It is not shown while a search or a filter is on. */
  emptyText?: string
  keep?: Record<string, string | number | undefined>
  actions?: ReactNode
  /** These stand between the search box and the list, even when it is empty. */
  filters?: ReactNode
  children: ReactNode
}

/** Puts a search box, an empty state and page links around a list. */
export function ListLayout({
  list,
  plural,
  emptyText,
  keep,
  actions,
  filters,
  children,
}: ListLayoutProps): ReactElement {
  const { pathname } = useLocation()
  const isFiltered = Object.values(keep ?? {}).some(Boolean)
  const hint = isFiltered ? undefined : emptyText
  return (
    <>
      <div className="list-toolbar">
        <SearchForm
          action={pathname}
          label={`Search ${plural}`}
          placeholder={`Search ${plural}`}
          search={list.search}
          error={list.searchError}
          keep={keep}
        />
        {actions && <div className="button-row">{actions}</div>}
      </div>
      {filters}
      {list.total === 0 ? (
        <EmptyState
          icon={list.search ? searchIcon : inbox}
          title={`No ${plural} found.`}
          text={list.search ? 'Try a different search term.' : hint}
        />
      ) : (
        children
      )}
      <Pagination {...list} />
    </>
  )
}
