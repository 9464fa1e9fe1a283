import { useActionData, useLocation } from '@remix-run/react'
import { useState } from 'react'

/** A key for a form that stays on its screen: it changes after a save, so that the form starts afresh from what is stored. */
export function useSaveCount(): number {
  const { key } = useLocation()
  const wasRefused = useActionData() !== undefined
  const [seen, setSeen] = useState({ key, count: 0 })
  if (seen.key !== key) setSeen({ key, count: seen.count + (wasRefused ? 0 : 1) })
  return seen.count
}
