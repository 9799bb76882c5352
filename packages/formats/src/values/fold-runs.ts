/** Long runs of equal items or characters, written short and still as JavaScript, so that the others show. */
import { quote } from '../quote.ts'
import { repeatsIn } from '../repeats.ts'
import { isSameLayout, type Layout, LINE_WIDTH, sequence, widthOf } from './layout.ts'

const SHORTEST_RUN = 8
const PRIMITIVE = /^(?:-?\d|['"]|(?:true|false|null|undefined|NaN)$)/

/** `0, 0, …, 7` becomes `...Array(200).fill(0), 7`. */
export function foldItems(items: readonly Layout[]): readonly Layout[] {
  if (items.length < SHORTEST_RUN || widthOf(items) + 2 * items.length <= LINE_WIDTH) return items
  const runs: { item: Layout; count: number }[] = []
  for (const item of items) {
    const last = runs.at(-1)
    if (last && isSameLayout(last.item, item)) last.count++
    else runs.push({ item, count: 1 })
  }
  return runs.flatMap(({ item, count }): Layout[] => {
    if (count < SHORTEST_RUN) return Array(count).fill(item)
    // `fill` would put one object in every place.
    return typeof item === 'string' && PRIMITIVE.test(item)
      ? [`...Array(${count}).fill(${item})`]
      : [sequence(`...Array.from({ length: ${count} }, () => (`, item, '))')]
  })
}

/** `'aaa…ab'` becomes `'a'.repeat(200) + 'b'`. */
export function foldString(text: string): Layout {
  const repeats = text.length > LINE_WIDTH ? repeatsIn(text) : []
  if (repeats.every(({ count }) => count === 1)) return quote(text)
  return repeats.map(({ piece, count }) => quote(piece) + (count > 1 ? `.repeat(${count})` : '')).join(' + ')
}
