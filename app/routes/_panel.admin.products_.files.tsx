import { Card } from '@radix-ui/themes'
import { type ActionFunctionArgs, json, redirect } from '@remix-run/node'
import { Link, useActionData } from '@remix-run/react'
import type { ReactElement } from 'react'
import { DropForm } from '~/features/product-files/admin/drop-form'
import { reviewPath } from '~/features/product-files/admin/paths'
import type { RouteHandle } from '~/http/route-handle'
import { storeEachFile } from '~/http/upload.server'
import { ADMIN_PATHS } from '~/lib/paths'
import { FormScreen } from '~/ui/admin/form-screen'
import { Button } from '~/ui/button'

export const handle: RouteHandle = { permission: 'owner', bodyLimit: 'upload' }

/** This upload serves browsers without JavaScript. The others send each file to the API. */
export async function action({ request }: ActionFunctionArgs) {
  const { stored, problems } = await storeEachFile(request, { reuse: true })
  const storedIds = stored.map(({ id }) => id)
  if (problems.length > 0) return json({ storedIds, problems }, { status: 400 })
  return redirect(reviewPath(storedIds), 303)
}

export default function ProductFiles(): ReactElement {
  return (
    <FormScreen title="Add Photos and PDFs" exit={{ label: 'Back', path: ADMIN_PATHS.products }}>
      <DropForm posted={useActionData<typeof action>()} />
      <Card asChild size="3">
        <section className="stack-small">
          <h3 className="card-heading">Already uploaded?</h3>
          <p className="muted">Match the files in the media library that no product uses yet.</p>
          <div className="button-row">
            <Button asChild variant="outline">
              <Link to={ADMIN_PATHS.productFileReview}>Match Library Files</Link>
            </Button>
          </div>
        </section>
      </Card>
    </FormScreen>
  )
}
