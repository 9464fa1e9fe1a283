import { Card } from '@radix-ui/themes'
import { useLocation } from '@remix-run/react'
import type { ReactElement } from 'react'
import { categoryInputNames } from '~/features/product-import/layout/revise-choices'
import type { PreviewView } from '~/features/product-import/upload-view.server'
import { withQuery } from '~/lib/paths'
import { Button } from '~/ui/button'

type CategoryChoicesProps = Pick<PreviewView, 'categoryReadings' | 'categoryNames'> & { isBusy: boolean }

/** Shows where each category of the file goes that is not spelt like one of the site's. */
export function CategoryChoices({
  categoryReadings: { items, page, pageCount },
  categoryNames,
  isBusy,
}: CategoryChoicesProps): ReactElement | null {
  const { pathname } = useLocation()
  if (items.length === 0) return null
  const nextPath = withQuery(pathname, {
    categories: (page % pageCount) + 1,
  })
  return (
    <Card asChild size="3">
      <section className="stack-small">
        <h2 className="card-heading">
          Categories in the file{pageCount > 1 && ` (part ${page} of ${pageCount})`}
        </h2>
        <div>
          {items.map(({ written, existing }, index) => {
            const names = categoryInputNames(index)
            return (
              <div key={`${written}\n${existing}`} className="column-choice">
                <label htmlFor={names.choice}>{written}</label>
                <input type="hidden" name={names.written} value={written} />
                <select
                  id={names.choice}
                  name={names.choice}
                  className="select"
                  defaultValue={existing ?? ''}
                >
                  <option value="">Create as a new category</option>
                  {categoryNames.map((name) => (
                    <option key={name} value={name}>
                      {name}
                    </option>
                  ))}
                </select>
              </div>
            )
          })}
        </div>
        <div className="button-row">
          <Button type="submit" name="intent" value="preview" variant="outline" disabled={isBusy}>
            Apply Categories
          </Button>
          {pageCount > 1 && (
            <Button
              type="submit"
              name="intent"
              value="preview"
              formAction={nextPath}
              variant="outline"
              disabled={isBusy}
            >
              Apply and Show {page < pageCount ? 'Next' : 'First'} Part
            </Button>
          )}
        </div>
      </section>
    </Card>
  )
}
