import send from 'send'
import { UPLOADS_PATH } from '~/features/media/image-variants'
import { uploadFolder } from '~/features/media/upload-folder.server'
import { isRead, type Middleware, rawPath } from './middleware'
import { refuse } from './refuse'

// The only names that an upload is given. None can lead out of the folder, or be run as a page.
const STORED_NAME = /^[a-z\d][a-z\d-]{0,99}(\.[a-z\d]{1,9})?\.(webp|jpg|png|pdf)$/
const NOT_FOUND = 'This file does not exist.'

export const serveUploads: Middleware = (request, response, next) => {
  const path = rawPath(request)
  if (!isRead(request) || !path.startsWith(UPLOADS_PATH)) return next()
  const name = path.slice(UPLOADS_PATH.length)
  if (!STORED_NAME.test(name)) return refuse(request, response, 404, NOT_FOUND)

  send(request, name, { root: uploadFolder(), maxAge: '1y', immutable: true })
    .on('headers', () => {
      // A browser's PDF viewer counts as a plug-in, which the default policy forbids.
      if (name.endsWith('.pdf')) response.setHeader('Content-Security-Policy', "frame-ancestors 'none'")
    })
    .on('error', (error: Error & { status?: number }) => {
      const { status = 500 } = error
      if (status >= 500) console.error(error)
      if (response.headersSent) return void response.destroy()
      for (const header of ['Content-Length', 'ETag', 'Last-Modified']) response.removeHeader(header)
      refuse(request, response, status, status === 404 ? NOT_FOUND : 'This file could not be sent.')
    })
    .pipe(response)
}
