import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { KeptMarkup, MarkupOf } from '~/ui/kept-markup'
import { markupOf } from './markup-cache'

function countingComponent(label) {
  const rendered = []
  function Part({ name }) {
    rendered.push(name)
    return (
      <p>
        {label}: {name}
      </p>
    )
  }
  return { Part, rendered }
}

function pageOf(parts, keep = markupOf) {
  return renderToString(
    <MarkupOf.Provider value={keep}>
      {parts.map((part, index) => (
        <KeptMarkup key={index} as="footer" className="part">
          {part}
        </KeptMarkup>
      ))}
    </MarkupOf.Provider>,
  )
}

test('kept markup is what React would render, once for each component and props', () => {
  const [first, second] = [countingComponent('First'), countingComponent('Second')]
  const parts = [
    <first.Part name="<b>కోడి</b>" />,
    <first.Part name="Other" />,
    <second.Part name="Other" />,
    <first.Part name="Other" />,
  ]
  const pages = [pageOf(parts), pageOf(parts)]
  expect(first.rendered).toEqual(['<b>కోడి</b>', 'Other'])
  const plain = pageOf(parts, null)
  expect(pages).toEqual([plain, plain])
})

test('the oldest markup is forgotten', () => {
  const { Part, rendered } = countingComponent('Long')
  for (const name of 'abcdefghija') markupOf(<Part name={name.repeat(100_000)} />)
  expect(rendered).toHaveLength(11)
})
