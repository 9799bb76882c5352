/** One place where two values differ, by each of the kinds that describe it. */
export type Difference = string[]

/** How far past the first difference two texts are aligned. */
const window = 160

const characterClasses = Object.entries({
  word: /[A-Za-z\d]/,
  space: /[ \t]/,
  newline: /[\r\n]/,
  punctuation: /[!-/:-@[-`{-~]/,
  other: /[^ -~\t\r\n]/,
})

const kinds = (change: string, text: string): Difference =>
  characterClasses.filter(([, pattern]) => pattern.test(text)).map(([name]) => `text ${change}: ${name}`)

/** What was lost, added or replaced near the first difference, and what sort of characters those were. */
export function textDifferences(actual: string, expected: string): Difference[] {
  const [got, wanted] = withoutCommonEnds(actual, expected)
  const lost = leftOut(wanted, got)
  if (lost) return lost.map((piece) => kinds('lost', piece))
  const added = leftOut(got, wanted)
  if (added) return added.map((piece) => kinds('added', piece))

  const [gotHead, wantedHead] = [got.slice(0, window), wanted.slice(0, window)]
  const edits = align(gotHead, wantedHead)
  const differences = edits.map(({ lost, added }) => {
    if (lost === '') return kinds('added', added)
    return kinds(added === '' ? 'lost' : 'replaced', lost)
  })
  if (got.length <= window && wanted.length <= window) return differences
  // Texts that do not fall back into step within the window could differ in any way.
  const changed = edits.reduce((sum, { lost, added }) => sum + lost.length + added.length, 0)
  if (changed > window * 0.75) {
    return [['lost', 'added', 'replaced'].flatMap((change) => kinds(change, gotHead + wantedHead))]
  }
  // The last edit may only make up for where the window cut the texts.
  return differences.length > 1 ? differences.slice(0, -1) : differences
}

function withoutCommonEnds(one: string, other: string): [string, string] {
  const shorter = Math.min(one.length, other.length)
  let start = 0
  while (start < shorter && one[start] === other[start]) start++
  let end = 0
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++
  return [one.slice(start, one.length - end), other.slice(start, other.length - end)]
}

/** The pieces to leave out of `whole` to get `part`, if leaving out is enough. */
function leftOut(whole: string, part: string): string[] | undefined {
  const pieces: string[] = []
  let position = 0
  for (let index = 0; index < part.length; index++) {
    const found = whole.indexOf(part.charAt(index), position)
    if (found < 0) return undefined
    if (found > position) pieces.push(whole.slice(position, found))
    position = found + 1
  }
  return position < whole.length ? [...pieces, whole.slice(position)] : pieces
}

interface Edit {
  lost: string
  added: string
}

/** The edits around a longest common subsequence. */
function align(got: string, wanted: string): Edit[] {
  const width = wanted.length + 1
  const table = new Uint16Array((got.length + 1) * width)
  const common = (g: number, w: number): number => table[g * width + w] ?? 0
  for (let g = got.length - 1; g >= 0; g--) {
    for (let w = wanted.length - 1; w >= 0; w--) {
      table[g * width + w] =
        got[g] === wanted[w] ? common(g + 1, w + 1) + 1 : Math.max(common(g + 1, w), common(g, w + 1))
    }
  }

  const edits: Edit[] = []
  let [g, w] = [0, 0]
  const unfinished = (): boolean => g < got.length || w < wanted.length
  while (unfinished()) {
    const edit = { lost: '', added: '' }
    while (unfinished() && got[g] !== wanted[w]) {
      const isLoss = g === got.length || (w < wanted.length && common(g, w + 1) >= common(g + 1, w))
      if (isLoss) edit.lost += wanted[w++]
      else edit.added += got[g++]
    }
    if (edit.lost !== '' || edit.added !== '') edits.push(edit)
    g++
    w++
  }
  return edits
}
