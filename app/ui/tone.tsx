import { Badge as RadixBadge } from '@radix-ui/themes'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { readableTextOn } from '~/lib/colour'

/** A pair of colours that staff chose, as opposed to the theme's own. */
export type Tone = { bgColor: string; textColor: string }

export function toneStyle({ bgColor, textColor }: Tone): CSSProperties {
  return { '--tone-light': bgColor, '--tone-dark': textColor } as CSSProperties
}

export function toneOn(bgColor: string): Tone {
  return { bgColor, textColor: readableTextOn(bgColor) }
}

export type BadgeColor = 'green' | 'yellow' | 'blue' | 'red' | 'gray'

export function Badge({ color, children }: { color: BadgeColor; children: ReactNode }): ReactElement {
  return (
    <RadixBadge color={color} size="2">
      {children}
    </RadixBadge>
  )
}

export function ToneBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <RadixBadge className="tone-badge" size="2" style={toneStyle(tone)}>
      {children}
    </RadixBadge>
  )
}
