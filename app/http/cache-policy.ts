/** For an answer that differs between visitors. */
export const PRIVATE = { 'Cache-Control': 'no-store' }
