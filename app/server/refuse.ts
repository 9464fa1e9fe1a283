import type { IncomingMessage, ServerResponse } from 'node:http'
import { languageOfCall } from '~/http/language.server'
import { type Language, LANGUAGE_HEADER, pathIn } from '~/lib/language'
import { escapeMarkup } from '~/lib/markup'
import { PATHS } from '~/lib/paths'
import { refusalIn } from '~/texts/refusals.server'
import { textsIn } from '~/texts/texts.server'
import { rawPath } from './middleware'

const DRAIN_MS = 5_000

// The page's policy allows no stylesheet, so it carries its own copy of the theme's light colours.
const STYLE = `body{margin:0;padding:15vh 12px;background:#f2f3f0;color:#18241c;font:1rem/1.5 system-ui}
main{max-width:30rem;margin:auto;padding:28px 24px 12px;border:1px solid #e2e8e1;border-radius:14px;background:#fff}
h1{margin:0;font-size:1.5rem}a{padding-block:12px;color:#1b6b3f;font-weight:600}`

/** The page's heading, and the markup that says where to go next. */
export type RefusalPage = { heading: string; wayOut: string }

function failedRequest(language: Language): RefusalPage {
  const { server, errors } = textsIn(language)
  const { heading, goBack } = server.refusedPage
  return { heading, wayOut: `${goBack} <a href="${pathIn(language, PATHS.home)}">${errors.backHome}</a>` }
}

function refusalPage(message: string, { heading, wayOut }: RefusalPage, language: Language): string {
  return `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${textsIn(language).server.refusedPage.title}</title>
<style>${STYLE}</style><main><h1>${heading}</h1><p>${escapeMarkup(message)}</p>
<p>${wayOut}</p></main></html>`
}

/** Refuses a request before it reaches Remix. A browser's navigation gets a page, and anything else gets JSON. */
export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  status: number,
  english: string,
  page?: RefusalPage,
): void {
  const language = languageOfCall(rawPath(request), request.headers[LANGUAGE_HEADER.toLowerCase()])
  const message = refusalIn(language, english)
  const wantsPage = request.headers.accept?.includes('text/html') && !rawPath(request).startsWith('/api/')
  response.statusCode = status
  response.setHeader('Content-Type', `${wantsPage ? 'text/html' : 'application/json'}; charset=utf-8`)
  response.setHeader('Cache-Control', 'no-store')
  // This header makes Remix give a form's clientAction the response itself, with its status.
  response.setHeader('X-Remix-Catch', 'yes')
  response.end(
    wantsPage
      ? refusalPage(message, page ?? failedRequest(language), language)
      : JSON.stringify({ message, errors: {} }),
  )

  // A browser that is cut off while sending shows a network error, so the rest is discarded for a moment.
  request.resume()
  if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), DRAIN_MS).unref()
}
