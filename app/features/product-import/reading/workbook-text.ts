const ESCAPED_CHARACTER = /_x([\da-fA-F]{4})_/g

export type TextCollector = {
  open: (tag: string) => void
  text: (text: string) => void
  close: (tag: string) => void
  take: () => string
}

/** Gathers a cell's value, or the runs of rich text, without pronunciation hints (`rPh`). */
export function textCollector(): TextCollector {
  let gathered = ''
  let isInText = false
  let isInHint = false

  function mark(tag: string, isOpen: boolean): void {
    if (tag === 'v' || tag === 't') isInText = isOpen
    else if (tag === 'rPh') isInHint = isOpen
  }

  return {
    open: (tag) => mark(tag, true),
    close: (tag) => mark(tag, false),
    text(text) {
      if (isInText && !isInHint) gathered += text
    },
    take() {
      const text = gathered
      gathered = ''
      if (!text.includes('_x')) return text
      return text.replace(ESCAPED_CHARACTER, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    },
  }
}
