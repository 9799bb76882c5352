/** A piece that stands `count` times in a row. */
export interface Repeat {
  piece: string
  count: number
}

const SHORTEST_RUN = 40
const RUN = /(.{1,24}?)\1{7,}/gsu
/** In characters. The search of a longer text would overflow the stack of the regular expression. */
const LONGEST_SEARCHED = 1_000_000

/** A text as its long runs and what stands between them, which has a count of 1. */
export function repeatsIn(text: string): Repeat[] {
  const repeats: Repeat[] = []
  let end = 0
  for (const { 0: run, 1: piece = '', index } of text.slice(0, LONGEST_SEARCHED).matchAll(RUN)) {
    if (run.length < SHORTEST_RUN) continue
    repeats.push({ piece: text.slice(end, index), count: 1 }, { piece, count: run.length / piece.length })
    end = index + run.length
  }
  return [...repeats, { piece: text.slice(end), count: 1 }].filter(({ piece }) => piece !== '')
}
