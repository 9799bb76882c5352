import type { Hole, Node } from '../node.ts'
import { Random } from '../random.ts'

const FIRST_NODES = 2000
const DESCENTS = 100
const LARGEST_EXAMPLE = 200
const MOST_MEMBERS = 30

/** Small parts of the original input: those near its top, and those on some random ways down. */
export function examplesIn(original: Node, random: Random): Node[] {
  // Looking into every string of a large value would parse them all.
  const partsOf = (node: Node): readonly Node[] =>
    node.isText && !original.children.includes(node) ? [] : node.children
  const found = new Set(original.children)
  for (const node of found) {
    for (const child of partsOf(node).slice(0, FIRST_NODES - found.size)) found.add(child)
    if (found.size >= FIRST_NODES) break
  }
  for (let descent = 0; descent < DESCENTS; descent++) {
    for (let parts = original.children; parts.length > 0; ) {
      // The larger of two, since most children of a text are punctuation.
      const [one, other] = [random.pick(parts), random.pick(parts)]
      const node = one.size >= other.size ? one : other
      found.add(node)
      parts = partsOf(node)
    }
  }
  return [...found].filter(({ size }) => size <= LARGEST_EXAMPLE)
}

/** Words of the original's texts, or else some everyday ones. */
export function wordsIn(original: Node): string[] {
  const texts = examplesIn(original, new Random('words')).filter(({ name, isText }) => !(isText && name))
  const words = new Set(texts.flatMap(({ text }) => text?.match(/\b[A-Za-z][a-z]{2,11}\b/g) ?? []))
  return words.size > 2 ? [...words] : [...words, 'apple', 'river', 'north', 'paper']
}

/** Different members of `hole` among `examples`, of as many types as there are. */
export function membersAmong(hole: Hole, examples: readonly Node[]): Node[] {
  // A name of the original may be one that the language or the code under test knows.
  if (hole.isName) return []
  const members = new Map(examples.filter((node) => hole.matches(node)).map((node) => [node.hash, node]))
  const counts = new Map<string, number>()
  const ranked = [...members.values()].map((node) => {
    const rank = counts.get(node.type) ?? 0
    counts.set(node.type, rank + 1)
    return { node, rank }
  })
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_MEMBERS)
    .flatMap(({ node }) => (hole.fitToSite ? (hole.fitToSite(node) ?? []) : node))
}
