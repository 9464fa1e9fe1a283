import type { Plugin } from 'postcss'

/** Class-name stems of the Radix components in use. One that is missing here renders unstyled. */
const COMPONENTS = [
  'Badge',
  'BaseButton',
  'BaseDialog',
  'Button',
  'Callout',
  'Dialog',
  'Heading',
  'IconButton',
  'Skeleton',
  'Text$',
  'TextArea',
  'TextField',
]
const USED_COMPONENT = new RegExp(`^(${COMPONENTS.join('|')})`)

/** Breakpoint variants, and the variants and colours that theme.css does not define. */
const UNUSED_OPTION =
  /\\:rt-|:where\(\.rt-(variant-classic|high-contrast)\)|data-gray-color|data-accent-color='(?!(green|yellow|red|blue|gray)')\w/

function isUsed(selector: string): boolean {
  const components = [...selector.matchAll(/\.rt-([A-Z]\w+)/g)].map(([, name = '']) => name)
  return !UNUSED_OPTION.test(selector) && components.every((name) => USED_COMPONENT.test(name))
}

/** Drops the Radix Themes rules that no page can match: they are nine tenths of its stylesheet. */
export function pruneRadixCss(): Plugin {
  return {
    postcssPlugin: 'roost:prune-radix-css',
    OnceExit(root) {
      root.walk((node) => {
        if (!node.source?.input.file?.includes('@radix-ui/themes')) return
        if (node.type === 'atrule' && node.name === 'font-face') node.remove()
        if (node.type !== 'rule') return
        const selectors = node.selectors.filter(isUsed)
        if (selectors.length > 0) node.selectors = selectors
        else node.remove()
      })
    },
  }
}
