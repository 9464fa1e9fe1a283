import { expect, test } from 'vitest'
import { pageRange, sliceCounted, sliceOf } from './paging'

test('a slice has the true total on every page of every size of list, past its end too', () => {
  for (let size = 0; size <= 7; size++) {
    const all = Array.from({ length: size }, (_, index) => index)
    for (let page = 1; page <= 4; page++) {
      const range = pageRange(page, 3)
      const expected = sliceOf(all, range)
      expect(sliceCounted(expected.items, range, () => size)).toEqual(expected)
    }
  }
})
