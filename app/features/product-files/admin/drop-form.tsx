import { Card, Progress } from '@radix-ui/themes'
import { useNavigate } from '@remix-run/react'
import folder from 'icon:folder'
import { type DragEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { FilesInput } from '~/features/media/admin/files-input'
import { useUploadQueue } from '~/features/media/admin/use-upload-queue'
import { MAX_FILES, TOO_MANY_FILES } from '~/features/product-files/review'
import { countOf } from '~/lib/plural'
import { SignInAgain } from '~/ui/admin/sign-in-again'
import { useLeaveWarning } from '~/ui/admin/use-leave-warning'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Notice } from '~/ui/notice'
import { chosenFiles, droppedFiles } from './dropped-files'
import { reviewPath } from './paths'
import { type Uploaded, UploadReport } from './upload-report'

const STILL_UPLOADING =
  'Those files were not added, because others were still uploading. Add them afterwards.'
const UNREADABLE = 'That folder could not be read. Open it and choose its files.'

/** `posted` says what became of files that were sent without JavaScript. */
export function DropForm({ posted }: { posted?: Uploaded }): ReactElement {
  const navigate = useNavigate()
  const fileInput = useRef<HTMLInputElement>(null)
  const folderInput = useRef<HTMLInputElement>(null)
  const { queue, isBusy, send } = useUploadQueue({ reuse: true, atOnce: 2 })
  const [refusal, setRefusal] = useState<string>()
  const [isSignedOut, setSignedOut] = useState(false)
  const isUploading = useRef(false)
  useLeaveWarning(isUploading)

  async function upload(added: File[] = []): Promise<void> {
    if (isUploading.current) return setRefusal(STILL_UPLOADING)
    const isTooMany = queue.length + added.length > MAX_FILES
    setRefusal(isTooMany ? `${TOO_MANY_FILES} These are ${queue.length + added.length}.` : undefined)
    if (isTooMany || queue.length + added.length === 0) return
    setSignedOut(false)
    isUploading.current = true
    const { outcome, items } = await send(added)
    isUploading.current = false
    setSignedOut(outcome === 'signed out')
    if (outcome === 'stored') navigate(reviewPath(items.map((item) => item.id)))
  }

  function takeFrom(input: HTMLInputElement | null): void {
    if (!input?.files?.length) return
    void upload(chosenFiles(input))
    input.value = ''
  }

  function drop(event: DragEvent): void {
    event.preventDefault()
    droppedFiles(event.dataTransfer).then(upload, () => setRefusal(UNREADABLE))
  }

  // Files may have been chosen before the scripts loaded.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- This must run once.
  useEffect(() => takeFrom(fileInput.current), [])

  const storedIds = [...new Set(queue.flatMap(({ item }) => item?.id ?? []))]
  const problems = queue.flatMap(({ file, problem, isUnreachable }) =>
    problem && !isUnreachable ? `${file.name}: ${problem}` : [],
  )
  const doneCount = queue.filter(({ item, problem }) => item ?? problem).length
  const unsentCount = queue.filter(({ item }) => !item).length - problems.length
  return (
    <>
      <Card asChild size="3">
        <form
          className="stack-small"
          method="post"
          encType="multipart/form-data"
          onDragOver={(event) => event.preventDefault()}
          onDrop={drop}
        >
          <p>
            Name each file after its product or its code, like <strong>ALB-25.jpg</strong> or{' '}
            <strong>COA enro hcl.pdf</strong>. You check the matches before any product changes.
          </p>
          <FilesInput inputRef={fileInput} label="Photos and PDFs" disabled={isBusy} onChange={takeFrom}>
            <span className="needs-js">Choose or drop up to {MAX_FILES} files, of up to 10MB each.</span>
            <span className="without-js">Up to 10MB at a time.</span>
          </FilesInput>
          <div className="button-row">
            <Button type="submit" className="without-js">
              Upload and Match
            </Button>
            <Button
              type="button"
              variant="outline"
              className="needs-js"
              disabled={isBusy}
              onClick={() => folderInput.current?.click()}
            >
              <Icon path={folder} />
              Choose a Folder
            </Button>
            <input
              ref={folderInput}
              type="file"
              hidden
              {...{ webkitdirectory: '' }}
              onChange={({ target }) => takeFrom(target)}
            />
          </div>
          {refusal && <Notice kind="error">{refusal}</Notice>}
          {isBusy && (
            <div>
              <Progress size="3" value={doneCount} max={queue.length} aria-label="Uploading" />
              <small role="status">
                Uploading... {doneCount} of {countOf(queue.length, 'file')} done
              </small>
            </div>
          )}
          {!isBusy && unsentCount > 0 && (
            <Notice kind="warning" title={`${countOf(unsentCount, 'file')} still to upload`}>
              The connection was lost, or your session ended. What was uploaded is kept.
            </Notice>
          )}
          {!isBusy && queue.length > 0 && (
            <UploadReport storedIds={storedIds} problems={problems}>
              {queue.some(({ item }) => !item) && (
                <Button type="button" variant="outline" onClick={() => void upload()}>
                  Try Again
                </Button>
              )}
            </UploadReport>
          )}
          {posted && queue.length === 0 && <UploadReport {...posted} />}
        </form>
      </Card>
      {isSignedOut && <SignInAgain onSignedIn={() => void upload()} onClose={() => setSignedOut(false)} />}
    </>
  )
}
