import { createContext } from 'react'

/** Set while rendering on the server, where it marks our inline scripts for the content security policy. */
export const ScriptMark = createContext<string | undefined>(undefined)
