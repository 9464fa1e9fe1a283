// An uploaded image's size is part of its file name, so a page finds its other forms without a look-up.

export type ImageSize = { width: number; height: number }

export const UPLOADS_PATH = '/uploads/'

const SMALLER_WIDTHS = [160, 320, 480, 800, 1200]
const UPLOADED_IMAGE = /^\/uploads\/[a-z\d-]+-([1-9]\d{0,3})x([1-9]\d{0,3})\.webp$/

export function imageUrlFor(stem: string, { width, height }: ImageSize): string {
  return `${UPLOADS_PATH}${stem}-${width}x${height}.webp`
}

/** Undefined for any address but an uploaded image's. */
export function imageSizeOf(url: string): ImageSize | undefined {
  const match = UPLOADED_IMAGE.exec(url)
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined
}

export function withoutLegacyPrefix(url: string): string {
  return url.replace(/^\/src\/assets\//, '/assets/')
}

function variantUrl(url: string, ending: string): string {
  return imageSizeOf(url) ? url.replace(/webp$/, ending) : url
}

export function smallerCopiesOf(url: string): { url: string; width: number }[] {
  const fullWidth = imageSizeOf(url)?.width ?? 0
  return SMALLER_WIDTHS.filter((width) => width < fullWidth).map((width) => ({
    url: variantUrl(url, `w${width}.webp`),
    width,
  }))
}

export function srcSetOf(url: string): string | undefined {
  const size = imageSizeOf(url)
  if (!size) return undefined
  return [...smallerCopiesOf(url), { url, ...size }].map((copy) => `${copy.url} ${copy.width}w`).join(', ')
}

/** A JPEG, since link previews do not take WebP everywhere. Other addresses come back as they are. */
export function shareCopyOf(url: string): string {
  return variantUrl(url, 'share.jpg')
}

/** A small square PNG, for a browser's tab. Other addresses come back as they are. */
export function iconCopyOf(url: string): string {
  return variantUrl(url, 'icon.png')
}
