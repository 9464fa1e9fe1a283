import { Link } from '@remix-run/react'
import type { ReactElement } from 'react'
import type { ResultView } from '~/features/product-import/upload-view.server'
import { ADMIN_PATHS } from '~/lib/paths'
import { formatCount } from '~/lib/plural'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { Announcements } from './announcements'
import { ImportLayout } from './import-layout'
import { UndoLink } from './last-import'

export function ImportResult(view: ResultView): ReactElement {
  const counts = Object.entries(view.counts).map(([name, count]) => `${formatCount(count)} ${name}`)
  return (
    <ImportLayout title="Import Finished" fileName={view.fileName}>
      <Notice kind="success" title="Your products are up to date">
        {counts.join(', ')}.
      </Notice>
      <Announcements {...view} />
      <div className="button-row">
        <Button asChild>
          <Link to={ADMIN_PATHS.products}>View Products</Link>
        </Button>
        <Button asChild variant="outline">
          <Link to={ADMIN_PATHS.productFiles}>Add Photos and PDFs</Link>
        </Button>
        <Button asChild variant="outline">
          <Link to={ADMIN_PATHS.productImport}>Import Another File</Link>
        </Button>
        {view.importId !== undefined && <UndoLink importId={view.importId} />}
      </div>
    </ImportLayout>
  )
}
