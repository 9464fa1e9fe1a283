import type { MetaFunction } from '@remix-run/node'
import type { ReactElement } from 'react'
import { Notice } from '~/ui/notice'
import styles from './preview-banner.css?inline'

export const previewMeta: MetaFunction = () => [
  { title: 'Preview | Admin' },
  { name: 'robots', content: 'noindex, nofollow' },
]

export function PreviewBanner({ isPublished }: { isPublished: boolean }): ReactElement {
  return (
    <div className="container preview-banner">
      <style dangerouslySetInnerHTML={{ __html: styles }} />
      <Notice kind={isPublished ? 'info' : 'warning'} title="Preview of the saved version">
        {isPublished
          ? 'This is published: visitors see the same.'
          : 'This is not published: visitors cannot see it.'}
      </Notice>
    </div>
  )
}
