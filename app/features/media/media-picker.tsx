import { Card, TextField } from '@radix-ui/themes'
import chevronLeft from 'icon:chevron-left'
import chevronRight from 'icon:chevron-right'
import searchIcon from 'icon:search'
import { type ReactElement, useRef, useState } from 'react'
import { SignInAgain } from '~/ui/admin/sign-in-again'
import { Button, IconButton } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Modal } from '~/ui/modal'
import { Notice } from '~/ui/notice'
import { ApartFromForm } from './apart-from-form'
import type { MediaItem, MediaKind } from './media'
import { TileContent } from './thumbnail'
import { UploadButton } from './upload-button'
import { type LibraryQuery, useLibraryPage } from './use-library-page'
import { useUpload } from './use-upload'

/** A PDF has no width or height. */
export type PickedFile = Pick<MediaItem, 'url' | 'name' | 'width' | 'height'>

type MediaPickerProps = {
  kind: MediaKind
  /** This is also called for a file that is uploaded in the picker. The caller closes the picker. */
  onPick: (item: PickedFile) => void
  onClose: () => void
}

function Pager(props: { page: number; pageCount: number; onTurn: (page: number) => void }): ReactElement {
  const { page, pageCount, onTurn } = props
  const turnTo = (wanted: number, icon: string, label: string): ReactElement => {
    const exists = wanted >= 1 && wanted <= pageCount
    // A disabled button would drop the keyboard's focus on reaching the last page.
    return (
      <IconButton
        icon={icon}
        label={label}
        aria-disabled={!exists}
        onClick={() => exists && onTurn(wanted)}
      />
    )
  }
  return (
    <div className="media-pager">
      {turnTo(page - 1, chevronLeft, 'Previous page')}
      <span role="status">
        Page {page} of {pageCount}
      </span>
      {turnTo(page + 1, chevronRight, 'Next page')}
    </div>
  )
}

export function MediaPicker({ kind, onPick, onClose }: MediaPickerProps): ReactElement {
  const [query, setQuery] = useState<LibraryQuery>({ type: kind, search: '', page: 1 })
  const answer = useLibraryPage(query)
  const grid = useRef<HTMLUListElement>(null)
  const upload = useUpload(kind, onPick)
  const askAgain = (): void => setQuery({ ...query })
  const found = typeof answer === 'object' ? answer : undefined

  return (
    <ApartFromForm>
      <Modal
        title={kind === 'image' ? 'Choose an image' : 'Choose a PDF'}
        description="Pick a file from the media library, or upload a new one."
        maxWidth={760}
        onClose={onClose}
      >
        <div className="stack-small">
          <div className="media-picker-tools">
            <TextField.Root
              size="3"
              type="search"
              aria-label="Search media"
              placeholder="Search media"
              maxLength={200}
              value={query.search}
              onChange={({ target }) => setQuery({ ...query, search: target.value, page: 1 })}
            />
            <UploadButton kind={kind} onFile={upload.start} disabled={upload.isBusy}>
              Upload
            </UploadButton>
          </div>
          {upload.status}
          {!answer && <p className="muted">Loading...</p>}
          {answer === 'failed' && (
            <>
              <Notice kind="error">The library could not be loaded. Check your connection.</Notice>
              <Button type="button" variant="outline" onClick={askAgain}>
                Try Again
              </Button>
            </>
          )}
          {found?.items.length === 0 && (
            <EmptyState
              icon={searchIcon}
              title="No media found."
              text={query.search && 'Try a different search term.'}
            />
          )}
          {found && found.items.length > 0 && (
            <ul ref={grid} className="media-grid" tabIndex={-1}>
              {found.items.map((item) => (
                <li key={item.id}>
                  <Card asChild size="3">
                    <button type="button" className="media-tile" onClick={() => onPick(item)}>
                      <TileContent item={item} />
                    </button>
                  </Card>
                </li>
              ))}
            </ul>
          )}
          {found && found.pageCount > 1 && (
            <Pager
              page={query.page}
              pageCount={found.pageCount}
              onTurn={(page) => {
                setQuery({ ...query, page })
                // The focus would otherwise stay on the button, after the new files.
                grid.current?.focus()
              }}
            />
          )}
        </div>
        {answer === 'signed out' && <SignInAgain onSignedIn={askAgain} onClose={onClose} />}
      </Modal>
    </ApartFromForm>
  )
}
