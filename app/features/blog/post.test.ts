import { expect, test } from 'vitest'
import { badgeColorOf } from './post'

test.each([
  ['green', ['Antibiotics', 'Feed & Nutrition', 'Fine Chemicals']],
  ['yellow', ['Vitamins', 'Veterinary Advice']],
  ['blue', ['Dewormers', 'animal health']],
  ['gray', ['Farm Management']],
])('the badge is %s for %j', (color, categories) => {
  for (const category of categories) expect(badgeColorOf(category)).toBe(color)
})
