import { Link } from '@remix-run/react'
import article from 'icon:article'
import type { ReactElement } from 'react'
import { blogCategoryPath, PATHS, withQuery } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { EnglishOnly } from '~/ui/english-only'
import { SkeletonRows, useSlowNavigation } from '~/ui/loading'
import { Pagination } from '~/ui/pagination'
import { SearchForm } from '~/ui/search-form'
import { counted, t } from '~/ui/texts'
import { BlogCategoryLinks, TagLinks } from './blog-sidebar'
import type { BlogListing } from './listing.server'
import { PostCards } from './post-cards'

function Results({ listing, path }: { listing: BlogListing; path: string }): ReactElement {
  const { search, tag, category } = listing
  const isLoading = useSlowNavigation() !== undefined
  if (isLoading) return <SkeletonRows count={4} label={t.blog.loading} />
  if (listing.total === 0) {
    return (
      <EmptyState icon={article} title={t.blog.none} text={search ? t.blog.tryAnother : t.common.nothingYet}>
        {(search || tag || category) && (
          <Button asChild variant="outline">
            {search ? (
              <Link to={withQuery(path, { tag })}>{t.common.clearSearch}</Link>
            ) : (
              <Link to={PATHS.blog}>{t.blog.viewAll}</Link>
            )}
          </Button>
        )}
      </EmptyState>
    )
  }
  const all = counted(t.blog.count, listing.total)
  const articles = tag ? fill(t.blog.tagged, { articles: all, tag }) : all
  return (
    <>
      {(search || tag) && (
        <p className="muted" role="status">
          {search ? fill(t.blog.matching, { articles, search }) : articles}.{' '}
          <Link to={path}>{t.blog.showAll}</Link>
        </p>
      )}
      <PostCards posts={listing.items} isMain />
      <Pagination {...listing} />
    </>
  )
}

export function BlogList({ listing }: { listing: BlogListing }): ReactElement {
  const { category, tag } = listing
  const path = category ? blogCategoryPath(category.slug) : PATHS.blog
  return (
    <div className="container page">
      <header className="page-heading">
        <p className="eyebrow">{t.frame.blog}</p>
        <h1 lang={category && 'en'}>{category?.name ?? t.blog.title}</h1>
        <p className="lead" lang={category && 'en'}>
          {category?.description ?? t.blog.lead}
        </p>
        <EnglishOnly text={t.blog.inEnglish} />
      </header>
      <div className="with-sidebar">
        <aside className="stack" aria-label={t.blog.find}>
          <SearchForm
            action={path}
            label={t.blog.search}
            placeholder={t.blog.search}
            search={listing.search}
            error={listing.searchError}
            keep={{ tag }}
          />
          <BlogCategoryLinks categories={listing.categories} />
          {listing.popularTags.length > 0 && (
            <nav className="stack-small popular-tags" aria-labelledby="popular-tags">
              <h2 id="popular-tags" className="sidebar-heading">
                {t.blog.tags}
              </h2>
              <TagLinks tags={listing.popularTags} current={tag} />
            </nav>
          )}
        </aside>
        <div className="stack">
          <Results listing={listing} path={path} />
        </div>
      </div>
    </div>
  )
}
