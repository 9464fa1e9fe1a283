import { Card } from '@radix-ui/themes'
import { type ActionFunctionArgs, json, type LoaderFunctionArgs } from '@remix-run/node'
import { Link, useActionData, useLoaderData } from '@remix-run/react'
import upload from 'icon:upload'
import type { ReactElement } from 'react'
import { DELETE_QUESTION, MediaDetails } from '~/features/media/admin/media-details'
import { UploadDialog } from '~/features/media/admin/upload-dialog'
import { deleteMedia, findMedia, listMedia } from '~/features/media/library.server'
import { UPLOAD_TEXTS } from '~/features/media/media'
import { TileContent } from '~/features/media/thumbnail'
import { absoluteUrl } from '~/features/seo/seo.server'
import { redirectWithFlash } from '~/http/flash.server'
import { queryOf } from '~/http/query.server'
import { idIn } from '~/http/record-id.server'
import { deleteRecord, readAdminList } from '~/http/record-screen.server'
import type { RouteHandle } from '~/http/route-handle'
import { storeEachFile } from '~/http/upload.server'
import { ADMIN_PATHS } from '~/lib/paths'
import { DeleteConfirmation } from '~/ui/admin/delete'
import { ListLayout } from '~/ui/admin/list-layout'
import { sendRecordForm } from '~/ui/admin/send-record-form'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { unlessUnchanged } from '~/ui/send-form'

const FILES_PER_PAGE = 24

export const handle: RouteHandle = { permission: 'owner', bodyLimit: 'upload' }
export const clientAction = sendRecordForm('Media item')
export const shouldRevalidate = unlessUnchanged

export function loader({ request }: LoaderFunctionArgs) {
  const { action: asked, view, delete: doomed } = queryOf(request)
  const opened = findMedia(idIn(doomed ?? view))
  return {
    list: readAdminList(request, listMedia, FILES_PER_PAGE),
    opened: opened && { ...opened, fullUrl: absoluteUrl(opened.url) },
    isConfirming: doomed !== undefined && opened?.usedIn.length === 0,
    isUploading: asked === 'new',
  }
}

/** This upload serves browsers without JavaScript. The others send each file to the API. */
export async function action({ request }: ActionFunctionArgs) {
  if (queryOf(request).delete) return deleteRecord(request, 'file', deleteMedia)

  const { stored, problems } = await storeEachFile(request)
  const report = [...problems, ...stored.map(({ name }) => `${name}: Uploaded`)]
  if (problems.length > 0) return json({ report }, { status: 400 })
  return redirectWithFlash(ADMIN_PATHS.media, { text: UPLOAD_TEXTS.done })
}

export default function Media(): ReactElement {
  const { list, opened, isConfirming, isUploading } = useLoaderData<typeof loader>()
  const report = useActionData<{ report?: string[] }>()?.report
  const screenPath = useScreenPath()
  if (opened && isConfirming) return <DeleteConfirmation name={opened.name} question={DELETE_QUESTION} />

  const uploadLink = (
    <Button asChild>
      <Link to={screenPath({ action: 'new' })} preventScrollReset>
        <Icon path={upload} />
        Upload Media
      </Link>
    </Button>
  )
  return (
    <>
      <ListLayout
        list={list}
        plural="media"
        emptyText="Photos and PDFs that you upload are kept here."
        actions={uploadLink}
      >
        <ul className="media-grid">
          {list.items.map((item) => (
            <li key={item.id}>
              <Card asChild size="3">
                <Link className="media-tile" to={screenPath({ view: item.id })} preventScrollReset>
                  <TileContent item={item} />
                </Link>
              </Card>
            </li>
          ))}
        </ul>
      </ListLayout>
      {opened && <MediaDetails key={opened.id} item={opened} />}
      {(isUploading || report) && <UploadDialog report={report} />}
    </>
  )
}
