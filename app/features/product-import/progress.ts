export const STEPS = ['reading', 'checking', 'matching', 'saving'] as const

/** `fraction` runs from 0 to 1 within each step. */
export type Progress = { step: (typeof STEPS)[number]; fraction: number }
export type OnProgress = (progress: Progress) => void

export const ROWS_PER_REPORT = 500
