import { useEffect } from 'react'

declare global {
  interface Window {
    dataLayer?: unknown[]
  }
}

/** Starts Google Analytics once the page is interactive. It follows later navigations by itself. */
export function useAnalytics(measurementId: string): void {
  useEffect(() => {
    if (!measurementId || window.dataLayer) return
    const dataLayer: unknown[] = (window.dataLayer = [])
    const gtag: (...command: unknown[]) => void = function () {
      // eslint-disable-next-line prefer-rest-params -- Google's script ignores a real array.
      dataLayer.push(arguments)
    }
    gtag('js', new Date())
    gtag('config', measurementId)

    const script = document.createElement('script')
    script.src = `https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(measurementId)}`
    document.head.append(script)
  }, [measurementId])
}
