/** `fraction` runs from 0 to 1 within each step, and the steps come in this order. */
export type Progress = { step: 'reading' | 'checking' | 'matching'; fraction: number }
export type OnProgress = (progress: Progress) => void

export const ROWS_PER_REPORT = 500
