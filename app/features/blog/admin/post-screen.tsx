import type { ReactElement } from 'react'
import { type Post, type PostOutline, type PostSummary, summaryOf } from '~/features/blog/post'
import { CategoryBadge, Cover } from '~/features/blog/post-cards'
import { formatShortDate } from '~/lib/dates'
import { RecordScreen, type RecordTexts, type RecordView, RowActions } from '~/ui/admin/record-screen'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { Badge } from '~/ui/tone'
import { PostForm } from './post-form'

const TEXTS: RecordTexts = {
  noun: 'blog post',
  plural: 'blog posts',
  emptyText: 'Articles that you write appear on the blog, and the assistant answers from them.',
  addLabel: 'Add New Post',
  editLabel: 'Edit Post',
  hasTrash: true,
}

type Row = PostSummary & Pick<Post, 'author' | 'isPublished'>

export function postRowOf(post: PostOutline): Row {
  return { ...summaryOf(post), author: post.author, isPublished: post.isPublished }
}

const COLUMNS: Column<Row>[] = [
  {
    heading: 'Title',
    cell: (post) => (
      <div className="record-name">
        <Cover post={post} sizes="72px" />
        <div>
          {post.title} {!post.isPublished && <Badge color="gray">Unpublished</Badge>}
          <small>
            <span className="two-lines">{post.excerpt}</span>
          </small>
        </div>
      </div>
    ),
  },
  { heading: 'Category', cell: (post) => <CategoryBadge {...post} /> },
  { heading: 'Author', cell: ({ author }) => author },
  { heading: 'Date', cell: ({ publishedAt }) => formatShortDate(publishedAt), className: 'nowrap' },
]

export function PostScreen({
  view,
  categoryNames,
  defaultAuthor,
}: {
  view: RecordView<Post, Row>
  categoryNames: string[]
  defaultAuthor: string
}): ReactElement {
  return (
    <RecordScreen
      view={view}
      texts={TEXTS}
      nameOf={({ title }) => title}
      renderList={(posts) => (
        <RecordTable
          caption="Blog posts"
          items={posts}
          columns={COLUMNS}
          actions={({ id, title }) => <RowActions id={id} name={title} texts={TEXTS} />}
        />
      )}
      renderForm={(post, cancelPath) => <PostForm {...{ post, categoryNames, defaultAuthor, cancelPath }} />}
    />
  )
}
