import { Card } from '@radix-ui/themes'
import { Form, useNavigation } from '@remix-run/react'
import { type ReactElement, useState } from 'react'
import { FILE_LIMITS, MEGABYTE } from '~/features/product-import/limits'
import { TOO_MANY_BYTES } from '~/features/product-import/reading/refusal'
import { ADMIN_PATHS } from '~/lib/paths'
import { formatCount } from '~/lib/plural'
import { Button } from '~/ui/button'
import { Notice } from '~/ui/notice'
import { downloadPath } from './paths'

export function UploadForm({ problem }: { problem?: string }): ReactElement {
  const isSending = useNavigation().formEncType === 'multipart/form-data'
  const [isTooLarge, setTooLarge] = useState(false)
  const shownProblem = isTooLarge ? TOO_MANY_BYTES : problem
  return (
    <Card asChild size="3">
      <Form
        method="post"
        action={ADMIN_PATHS.productImport}
        encType="multipart/form-data"
        className="stack-small"
      >
        <p>
          Upload your product list as it is: from Excel, Tally, Google Sheets, WooCommerce or Shopify. You
          will see a preview, and nothing changes until you confirm it.
        </p>
        {shownProblem && !isSending && <Notice kind="error">{shownProblem}</Notice>}
        <div className="field">
          <label htmlFor="import-file">Spreadsheet file</label>
          <input
            id="import-file"
            className="drop-area"
            type="file"
            name="file"
            required
            aria-describedby="import-file-hint"
            onChange={({ target }) => setTooLarge((target.files?.[0]?.size ?? 0) > FILE_LIMITS.bytes)}
          />
          <p id="import-file-hint" className="muted fine-print">
            .xlsx or CSV, up to {FILE_LIMITS.bytes / MEGABYTE} MB and {formatCount(FILE_LIMITS.rows)} rows.
            Products are matched by code, else by name. An empty cell keeps what is stored.
          </p>
        </div>
        <div className="form-footer">
          <Button type="submit" disabled={isSending || isTooLarge}>
            {isSending ? 'Uploading...' : 'Upload and Preview'}
          </Button>
          <p className="fine-print">
            No list yet? Start from the empty template, for{' '}
            <a href={downloadPath('template', 'xlsx')}>Excel</a> or as{' '}
            <a href={downloadPath('template', 'csv')}>CSV</a>.
          </p>
        </div>
      </Form>
    </Card>
  )
}
