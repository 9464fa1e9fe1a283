import { createCipheriv } from 'node:crypto'
import sharp, { type Sharp } from 'sharp'

export function plainImage(width: number, height: number, background = 'red'): Sharp {
  return sharp({ create: { width, height, channels: 3, background } })
}

/** The same noise on every run. No format compresses it. */
export function noisyImage(width: number, height: number, channels: 3 | 4 = 3): Sharp {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16))
  return sharp(stream.update(Buffer.alloc(width * height * channels)), { raw: { width, height, channels } })
}

export const BLANK_PDF = Buffer.from(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842]>> endobj
trailer <</Root 1 0 R>>
%%EOF
`)
