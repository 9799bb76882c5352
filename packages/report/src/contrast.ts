/** Two long texts that are mostly alike, cut down to where they differ. */
import { lazyModule, repeatsIn } from '@boildown/formats'

import type { Change } from 'diff'

const diff = lazyModule<typeof import('diff')>('diff')

/** Stands for a stretch that both texts have, until they are made visible. It is no character of Unicode. */
export const SAME = '\ufdd1'

const MOST_LINES = 5
const LONGEST_LINE = 100
/** The characters that stay on each side of a difference inside a long line. */
const CONTEXT = 30
/** In words and marks. Texts that differ in more have little in common, and take long to compare. */
const MOST_EDITS = 1000

/** Nothing for short texts, whose difference shows at a glance, and for those with little in common. */
export function differences(a: string, b: string): Change[] | undefined {
  if (a === b || (isShort(a) && isShort(b))) return undefined
  return diff().diffWordsWithSpace(a, b, { maxEditLength: MOST_EDITS })
}

export function contrast(a: string, b: string): [string, string] {
  const parts = (a + b).includes(SAME) ? undefined : differences(a, b)
  if (parts === undefined) return [a, b]
  const without = (other: 'added' | 'removed'): string =>
    parts
      .map((part, index) => {
        if (part.added || part.removed) return part[other] ? '' : part.value
        return abridged(part.value, index > 0, index < parts.length - 1)
      })
      .join('')
  return [without('added'), without('removed')]
}

/** Once its runs are folded. */
function isShort(text: string): boolean {
  const lines = repeatsIn(text)
    .map(({ piece }) => piece)
    .join('')
    .split('\n', MOST_LINES + 1)
  return lines.length <= MOST_LINES && lines.every(({ length }) => length <= LONGEST_LINE)
}

/** Of a common stretch, what stands next to a difference. */
function abridged(text: string, followsOne: boolean, precedesOne: boolean): string {
  const characters = [...text]
  const head = followsOne ? contextIn(characters) : []
  const tail = precedesOne ? contextIn(characters.toReversed()).reverse() : []
  const isWorthIt = characters.length - head.length - tail.length > '⟨same⟩'.length
  return isWorthIt ? [...head, SAME, ...tail].join('') : text
}

/** The rest of a short line with its line end, or the start of a long one. */
function contextIn(characters: string[]): string[] {
  const lineEnd = characters.indexOf('\n')
  return characters.slice(0, lineEnd >= 0 && lineEnd <= 2 * CONTEXT ? lineEnd + 1 : CONTEXT)
}
