import { editableHead, pageHead } from '~/features/seo/head.server'
import { listAddress } from '~/features/seo/list-address'
import type { HeadTag } from '~/features/seo/page-meta'
import { foldCase } from '~/lib/fold-case'
import type { Language } from '~/lib/language'
import { type Page, readPage, readWhole } from '~/lib/paging'
import { blogCategoryPath, PATHS } from '~/lib/paths'
import { fill } from '~/texts/fill'
import { textsIn } from '~/texts/texts.server'
import { untilChanged } from '~db/freshness'
import { indexArticles } from './article-words.server'
import { listBlogCategories } from './categories.server'
import { type BlogCategory, POPULAR_TAGS, type PostSummary, summaryOf } from './post'
import { listPostHeadings, streamPosts, WITHOUT_TEXT } from './posts.server'

const POSTS_PER_PAGE = 6

export type BlogListing = Page<PostSummary> & {
  search: string
  searchError: string | null
  tag?: string
  category?: BlogCategory
  categories: BlogCategory[]
  popularTags: string[]
}

/** A tag that no article has would lead to an empty list. */
const readPopularTags = untilChanged(['blog'], (): string[] => {
  const used = new Set(listPostHeadings().flatMap(({ tags }) => tags.map(foldCase)))
  return POPULAR_TAGS.filter((tag) => used.has(foldCase(tag)))
})

export async function readBlogListing(
  query: Pick<BlogListing, 'search' | 'searchError' | 'page' | 'tag' | 'category'>,
): Promise<BlogListing> {
  const { search, searchError, tag, category } = query
  if (search) await indexArticles()
  const page = readPage(query.page, POSTS_PER_PAGE, (range) =>
    searchError
      ? { items: [], total: 0 }
      : readWhole(streamPosts({ category: category?.slug, search, tag }, range, WITHOUT_TEXT)),
  )
  return {
    ...query,
    ...page,
    items: page.items.map(summaryOf),
    categories: listBlogCategories(),
    popularTags: readPopularTags(),
  }
}

export function blogListHead(listing: BlogListing, language: Language): HeadTag[] {
  const { frame, server } = textsIn(language)
  const blog = { name: frame.blog, path: PATHS.blog }
  if (!listing.category)
    return editableHead('blog', { ...listAddress(blog.path, listing), trail: [blog], language })

  const { name, slug, description } = listing.category
  const path = blogCategoryPath(slug)
  return pageHead({
    ...listAddress(path, listing),
    language,
    title: fill(server.head.blogCategory, { category: name }),
    description,
    keywords: name,
    trail: [blog, { name, path }],
  })
}
