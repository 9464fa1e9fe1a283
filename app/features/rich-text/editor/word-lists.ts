// Word copies a list as paragraphs, each with its level in a style and its bullet or number as text.

const LEVEL = /mso-list:\s*l\d+\s+level(\d+)/i
const NUMBERED = /^\(?(\d|\p{L}+[.)])/u

type OpenList = { level: number; list: HTMLElement }

function styleOf(element: Element): string {
  return element.getAttribute('style') ?? ''
}

function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(styleOf(span)),
  )
  marker?.remove()
  return marker?.textContent.trim() ?? ''
}

function createList(marker: string): HTMLElement {
  if (!NUMBERED.test(marker)) return document.createElement('ul')
  // A list that goes on after a paragraph keeps its count.
  return Object.assign(document.createElement('ol'), { start: Number(/(\d+)\D*$/.exec(marker)?.[1] ?? 1) })
}

export function rebuildWordLists(root: ParentNode): void {
  let open: OpenList[] = []
  for (const paragraph of root.querySelectorAll('p')) {
    const level = Number(LEVEL.exec(styleOf(paragraph))?.[1])
    if (!level || paragraph.closest('li')) continue
    if (paragraph.previousElementSibling !== open[0]?.list) open = []

    const list = createList(takeMarker(paragraph))
    open = open.filter(
      (other) => other.level < level || (other.level === level && other.list.tagName === list.tagName),
    )
    const deepest = open.at(-1)
    if (deepest?.level !== level) {
      if (deepest) deepest.list.lastElementChild?.append(list)
      else paragraph.before(list)
      open.push({ level, list })
    }

    const item = paragraph.ownerDocument.createElement('li')
    item.style.textAlign = paragraph.style.textAlign
    item.append(...paragraph.childNodes)
    open.at(-1)?.list.append(item)
    paragraph.remove()
  }
}
