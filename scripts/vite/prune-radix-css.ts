import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Node, Plugin, Root } from 'postcss'
import { classesOf, importedComponents, sourceFiles } from './radix-classes'

/** These are the colours that theme.css defines. */
export const COLOURS = ['green', 'yellow', 'red', 'blue', 'gray']

/** Breakpoint variants, three looks, and the other colours, radii and scales are dropped. A test fails if the source uses one. */
const UNUSED_OPTION = new RegExp(
  [
    String.raw`\\:rt-|:where\(\.rt-(variant-classic|variant-ghost|high-contrast)\)`,
    `data-gray-color|data-accent-color='(?!(${COLOURS.join('|')})')\\w`,
    "data-radius='(?!medium)|data-scaling='(?!100%)",
  ].join('|'),
)

function isFromRadix(node: Node): boolean {
  return node.source?.input.file?.includes('@radix-ui/themes') ?? false
}

const variablesReadIn = (text: string): string[] => text.match(/(?<=var\(\s*)--[\w-]+/g) ?? []

/** Drops Radix's variables that neither a rule, nor a variable in use, nor our own source reads. */
function dropUnreadVariables(root: Root, sources: string[]): void {
  const read = new Set(sources.flatMap(variablesReadIn))
  const readBy = new Map<string, string[]>()
  root.walkDecls(({ prop, value, variable }) => {
    if (variable) readBy.set(prop, [...(readBy.get(prop) ?? []), ...variablesReadIn(value)])
    else for (const name of variablesReadIn(value)) read.add(name)
  })
  // The loop also visits the names that are added to the set while it runs.
  for (const name of read) for (const other of readBy.get(name) ?? []) read.add(other)
  root.walkDecls((declaration) => {
    if (declaration.variable && isFromRadix(declaration) && !read.has(declaration.prop)) declaration.remove()
  })
}

function dropUnplayedAnimations(root: Root): void {
  const played = new Set<string>()
  root.walkDecls(/animation/, ({ value }) => value.split(/[\s,]+/).forEach((name) => played.add(name)))
  root.walkAtRules('keyframes', (keyframes) => {
    if (isFromRadix(keyframes) && !played.has(keyframes.params)) keyframes.remove()
  })
}

/** Drops the Radix Themes rules that no page can match, which are most of its stylesheet. */
export function pruneRadixCss(sourceFolder = resolve('app')): Plugin {
  return {
    postcssPlugin: 'roost:prune-radix-css',
    OnceExit(root, { result }) {
      if (!root.nodes.some(isFromRadix)) return

      const sources = sourceFiles(sourceFolder).map((file) => readFileSync(file, 'utf8'))
      const usedClasses = classesOf(sources.flatMap(importedComponents))
      // This message makes the dev server prune again when a source file imports another component.
      result.messages.push({ type: 'dir-dependency', dir: sourceFolder, glob: '**/*.{tsx,css}' })

      const isUsed = (selector: string): boolean =>
        !UNUSED_OPTION.test(selector) &&
        [...selector.matchAll(/(?<=\.)rt-[A-Z]\w+/g)].every(([name]) => usedClasses.has(name))

      root.walk((node) => {
        if (!isFromRadix(node)) return
        if (node.type === 'atrule' && node.name === 'font-face') node.remove()
        if (node.type !== 'rule') return
        const selectors = node.selectors.filter(isUsed)
        if (selectors.length > 0) node.selectors = selectors
        else node.remove()
      })
      dropUnplayedAnimations(root)
      const styles = sourceFiles(sourceFolder, /\.css$/).map((file) => readFileSync(file, 'utf8'))
      dropUnreadVariables(root, [...sources, ...styles])
    },
  }
}
