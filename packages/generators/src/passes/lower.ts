import type { Proposals } from '@boildown/core'
import { type ChoiceEditor, type ChoiceSite, set } from '../editor.ts'
import { abs, gcd, sign, simplestFirst } from '../integers.ts'
import { decodeReal, encodeReal } from '../reals.ts'
import { descend } from './descend.ts'

/** The runs that `scanValues` shares among the draws, and the least that each gets. */
const SCAN_RUNS = 48
const LEAST_SCAN = 4

/** Lowers draws that have one value, and keeps them equal. */
function* lowerTogether(editor: ChoiceEditor, places: readonly ChoiceSite[]): Proposals {
  const [first] = places
  if (!first) return
  const { value, simplest } = first.node
  const at = (other: bigint) => places.map((place) => set(place, other))
  const direction = sign(value - simplest)
  if (yield* descend(editor, abs(value - simplest), (distance) => at(simplest + direction * distance))) return
  if (value < 0n) yield editor.offer(at(-value))
  else yield editor.offer(at(1n - value))
}

/** For thresholds. */
export function* lowerDraws(editor: ChoiceEditor): Proposals {
  for (const place of editor.each((node) => node.isWhole && node.value !== node.simplest))
    yield* lowerTogether(editor, [place])
}

/** The draws that are not yet simplest, by value. */
function equalDraws(editor: ChoiceEditor): ChoiceSite[][] {
  const groups = new Map<string, ChoiceSite[]>()
  for (const place of editor.draws.filter(({ node }) => node.value !== node.simplest)) {
    const { value, facts } = place.node
    for (const key of [`${value}`, `${value} ${facts.min} ${facts.max}`]) {
      if (!groups.get(key)?.push(place)) groups.set(key, [place])
    }
  }
  return [...groups.values()]
}

/** For values that must stay equal: a key that is written and read, a duplicate. */
export function* lowerEqualDraws(editor: ChoiceEditor): Proposals {
  const several = (): ChoiceSite[][] => equalDraws(editor).filter((group) => group.length > 1)
  for (let index = 0, groups = several(); index < groups.length; index++, groups = several())
    yield* lowerTogether(editor, groups[index] ?? [])
}

/** For a failure that comes and goes as the number falls, such as one that depends on a remainder. */
export function* scanValues(editor: ChoiceEditor): Proposals {
  const isOpen = ({ node }: ChoiceSite): boolean => node.value !== node.simplest
  const count = Math.max(LEAST_SCAN, Math.floor(SCAN_RUNS / editor.draws.filter(isOpen).length))
  for (const place of editor.each((node) => node.isWhole && node.value !== node.simplest)) {
    const { min, max } = place.node.facts
    const lower = [...simplestFirst(min, max, count)].filter(
      (value) => place.node.withValue(value).rank < place.node.rank,
    )
    yield editor.offer(...lower.map((value) => [set(place, value)]))
  }
}

/** For floating-point numbers: a whole one if that will do, or else one with few digits. */
export function* roundReals(editor: ChoiceEditor): Proposals {
  for (const place of editor.each((node) => node.type === 'real' && !node.isWhole)) {
    const real = decodeReal(place.node.value)
    const digits = Array.from({ length: 16 }, (_, index) => Number(real.toPrecision(index + 1)))
    const exponent = Math.floor(Math.log10(Math.abs(real)))
    const powers = [exponent >> 1, exponent - Math.sign(exponent), exponent, exponent + 1].map(
      (power) => Math.sign(real) * Number(`1e${power}`),
    )
    const plain = [0, 1, -1, Math.trunc(real), Math.ceil(real), 0.1, 0.5, -0.5, -real, ...powers, ...digits]
    const codes = plain.filter(Number.isFinite).map(encodeReal)
    yield editor.offer(...codes.filter((code) => code < place.node.value).map((code) => [set(place, code)]))
  }
}

/** For numbers of which only the ratios matter. */
export function* scaleDraws(editor: ChoiceEditor): Proposals {
  const whole = editor.draws.filter(({ node }) => node.value !== 0n)
  const divisor = whole.reduce((common, { node }) => gcd(common, abs(node.value)), 0n)
  if (whole.length > 1 && divisor > 1n)
    yield editor.offer(whole.map((place) => set(place, place.node.value / divisor)))
}
