import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import * as radixProps from '@radix-ui/themes/props'
import postcss from 'postcss'
import ts from 'typescript'
import { expect, onTestFinished, test } from 'vitest'
import { COLOURS, pruneRadixCss } from './prune-radix-css'
import { importedComponents, sourceFiles } from './radix-classes'

const read = (file: string): string => readFileSync(file, 'utf8')
const WHOLE_CSS = read('node_modules/@radix-ui/themes/styles.css')
// These components of ours pass their props on to one of Radix's.
const WRAPPERS: Record<string, string> = {
  Button: 'Button',
  ActionButton: 'Button',
  UploadButton: 'Button',
  Input: 'TextField',
  InputField: 'TextField',
  TextBox: 'TextArea',
  TextAreaField: 'TextArea',
}

async function prunedCss(folder: string): Promise<string> {
  const files = [...read('app/styles.css').matchAll(/@import '(@radix-ui[^']+)'/g)].map(([, path]) =>
    resolve(`node_modules/${path}`),
  )
  const sheets = files.map((from) => postcss([pruneRadixCss(folder)]).process(read(from), { from }))
  return (await Promise.all(sheets)).map(({ css }) => css).join('\n')
}

function descendants(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = []
  node.forEachChild((child) => void found.push(child, ...descendants(child)))
  return found
}

/** Gives the classes that Radix adds for a prop with these values, as in `rt-r-size-3`. */
function optionClasses(component: string, prop: string, values: string[]): string[] {
  const owner = new RegExp(`^(${component}|margin|layout)`, 'i')
  return Object.entries(radixProps as Record<string, unknown>).flatMap(([name, definitions]) => {
    const className =
      owner.test(name) && (definitions as Record<string, { className?: string }>)[prop]?.className
    return className ? [className, ...values.map((value) => `${className}-${value}`)] : []
  })
}

/** Lists the props in a folder's source that the pruned stylesheet has no rules for. */
async function findUnstyled(folder: string): Promise<string[]> {
  const css = await prunedCss(folder)
  const rulesIn = (sheet: string) => new Set(sheet.match(/(?<=\.)rt-[\w-]+/g))
  const [whole, kept] = [rulesIn(WHOLE_CSS), rulesIn(css.replace(/:not\([^)]*\)/g, ''))]
  const isLost = (name: string): boolean => whole.has(name) && !kept.has(name)

  return sourceFiles(folder)
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => {
      const source = read(file)
      const imported = importedComponents(source)
      const attributes = descendants(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true)).filter(
        ts.isJsxAttribute,
      )
      return attributes.flatMap((attribute) => {
        const [tag = ''] = attribute.parent.parent.tagName
          .getText()
          .replace(/^Radix/, '')
          .split('.')
        const component = imported.includes(tag) ? tag : WRAPPERS[tag]
        if (!component) return []
        const prop = attribute.name.getText()
        const inside = descendants(attribute)
        const values = inside.filter(ts.isStringLiteral).map(({ text }) => text)
        const classes = optionClasses(component, prop, values)
        const isUnstyled =
          classes.some(isLost) ||
          (classes.length > 0 && inside.some(ts.isObjectLiteralExpression)) ||
          ['highContrast', 'radius', 'scaling'].includes(prop) ||
          (prop === 'variant' && values.some((value) => /classic|ghost/.test(value))) ||
          (prop === 'color' && values.some((value) => !COLOURS.includes(value)))
        return isUnstyled ? [`${tag} ${attribute.getText()}`] : []
      })
    })
}

function folderWith(component: string, props: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'roost-radix-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const source = `import { ${component} } from '@radix-ui/themes'\nexport const example = <${component} ${props} />`
  writeFileSync(join(folder, 'example.tsx'), source)
  return folder
}

test('every Radix component and option in the source keeps its styles', async () => {
  expect(await findUnstyled(resolve('app'))).toEqual([])
})

test('theme.css defines every shade that the kept rules use', async () => {
  const css = await prunedCss(resolve('app'))
  const defined = css + read('app/ui/styles/theme.css')
  const rules = postcss
    .parse(css)
    .nodes.filter((node) => node.toString().includes('.rt-'))
    .join('')
  const shades = [...rules.matchAll(/var\(--(accent|focus|gray)-(\w+)\)/g)].map(
    ([, scale, shade]) => `--${scale === 'gray' ? 'gray' : 'green'}-${shade}`,
  )
  expect(shades.length).toBeGreaterThan(0)
  expect([...new Set(shades)].filter((name) => !defined.includes(`${name}:`))).toEqual([])
})

test('importing a component is enough to keep its rules, and those of its parts', async () => {
  const css = await prunedCss(folderWith('IconButton', ''))
  expect(css).toContain('.rt-IconButton')
  expect(css).toContain('.rt-BaseButton')
  expect(css).not.toContain('.rt-Switch')
})

test.each([
  ['Flex', 'gap="3"'],
  ['Box', 'p="3"'],
  ['Badge', 'mt="2"'],
  ['Badge', 'highContrast'],
  ['Badge', 'color="plum"'],
  ['Button', 'variant="classic"'],
  ['Button', 'variant="ghost"'],
  ['Button', 'radius="full"'],
  ['Button', `size={{ initial: '1', md: '3' }}`],
  ['Text', 'weight="bold"'],
])('<%s %s /> is reported as unstyled', async (component, props) => {
  expect(await findUnstyled(folderWith(component, props))).toEqual([`${component} ${props}`])
})
