import { isRouteErrorResponse, Link, useLocation, useRouteError } from '@remix-run/react'
import { type ReactElement, type ReactNode, useEffect } from 'react'
import { isNotFound, type Missing } from '~/features/seo/page-meta'
import { mailtoUrl, PATHS } from '~/lib/paths'
import { Button } from '~/ui/button'
import { fillElements, localPath, t } from '~/ui/texts'
import { useOptionalSite } from './use-site'

type ErrorPageProps = { status?: number; title: string; text: string; children: ReactNode }

function ErrorPage({ status, title, text, children }: ErrorPageProps): ReactElement {
  const email = useOptionalSite()?.email
  return (
    <div className="container page error-page">
      {status && <p className="error-status">{status}</p>}
      <h1>{title}</h1>
      <p className="lead">{text}</p>
      <div className="button-row">{children}</div>
      {email && (
        <p className="muted">
          {fillElements(t.errors.help, { email: <a href={mailtoUrl(email)}>{email}</a> })}
        </p>
      )}
    </div>
  )
}

function PageNotFound(): ReactElement {
  return (
    <ErrorPage status={404} title={t.errors.page.title} text={t.errors.page.text}>
      <Button asChild>
        <Link to={PATHS.home}>{t.errors.backHome}</Link>
      </Button>
      <Button asChild variant="outline">
        <Link to={PATHS.products}>{t.common.browseProducts}</Link>
      </Button>
    </ErrorPage>
  )
}

export function RecordNotFound({
  missing,
  listPath,
}: {
  missing: Exclude<Missing, 'page'>
  listPath: string
}): ReactElement {
  const { title, text, browse } = t.errors[missing]
  return (
    <ErrorPage title={title} text={text}>
      <Button asChild>
        <Link to={listPath}>{browse}</Link>
      </Button>
    </ErrorPage>
  )
}

/** Shows the page for the current route's error. Only a real 404 is shown as "not found". */
export function RouteError({
  notFound = <PageNotFound />,
  failureTitle = t.errors.failed,
}: {
  notFound?: ReactElement
  failureTitle?: string
}): ReactElement {
  const error = useRouteError()
  const { pathname, search } = useLocation()
  // A link that keeps the scroll, such as a choice of pack, would leave the visitor looking at the footer.
  useEffect(() => {
    scrollTo(0, 0)
  }, [])
  if (isNotFound(error)) return notFound
  return (
    <ErrorPage
      status={isRouteErrorResponse(error) ? error.status : undefined}
      title={failureTitle}
      text={t.errors.failedText}
    >
      <Button asChild>
        <a href={localPath(pathname + search)}>{t.errors.tryAgain}</a>
      </Button>
      <Button asChild variant="outline">
        <a href={localPath(PATHS.home)}>{t.errors.backHome}</a>
      </Button>
    </ErrorPage>
  )
}
