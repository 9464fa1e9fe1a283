import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { postRowOf, PostScreen } from '~/features/blog/admin/post-screen'
import { listBlogCategories } from '~/features/blog/categories.server'
import {
  createPost,
  deletePost,
  findStoredPost,
  listStoredPosts,
  updatePost,
} from '~/features/blog/manage-posts.server'
import { postSchema } from '~/features/blog/blog-schema'
import { futureDateWarning } from '~/features/blog/post'
import { htmlWarnings, lossLines } from '~/features/rich-text/warnings.server'
import { useSite } from '~/features/site/use-site'
import { queryOf } from '~/http/query.server'
import { deleteRecord, readRecordView, saveRecord } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { mapSlice } from '~/lib/paging'
import { sendRecordForm } from '~/ui/admin/send-record-form'
import { unlessUnchanged } from '~/ui/send-form'

export const handle: RouteHandle = { permission: 'owner' }
export const clientAction = sendRecordForm('Blog post')
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  return {
    view: readRecordView(request, findStoredPost, (search, range) =>
      mapSlice(listStoredPosts(search, range), postRowOf),
    ),
    categoryNames: listBlogCategories().map(({ name }) => name),
  }
}

export function action({ request }: ActionFunctionArgs) {
  if (queryOf(request).delete) return deleteRecord(request, 'blog post', deletePost)
  return saveRecord(request, 'blog post', {
    schema: postSchema,
    create: createPost,
    update: updatePost,
    warningFor: async (post, sent) => [
      futureDateWarning(post),
      ...lossLines(await htmlWarnings(['content'], sent, post)),
    ],
  })
}

export default function Posts(): ReactElement {
  return <PostScreen {...useLoaderData<typeof loader>()} defaultAuthor={useSite().name} />
}
