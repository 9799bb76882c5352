import type { Gate, Search } from '../gate.ts'
import type { Node, Verdict } from '../node.ts'
import type { Random } from '../random.ts'
import { walk } from '../tree.ts'
import { MOST_REPEATS, type Samples, tally } from './check.ts'
import { isRiskyNumber } from './context.ts'
import type { Pattern } from './pattern.ts'

/** Of the samples drawn, the first two are run, and of the rest the three shortest. */
const [DRAWN, AS_THEY_COME, SHORTEST] = [20, 2, 3]
/** These samples may be shown, so they are not much longer than the minimal input. */
const MOST_GROWTH = 200

/** Runs a few samples of a pattern. Undefined if a sample passed, or none failed. */
export function* spotCheck(gate: Gate, pattern: Pattern, random: Random): Search<Samples | undefined> {
  const largest = largestNumber(pattern.root)
  const [fresh, known] = [new Map<number, Node>(), new Map<number, Node>()]
  for (let draws = 0; fresh.size < DRAWN && draws < MOST_REPEATS; draws++) {
    const sample = pattern.sample(random)
    if (sample.size > pattern.root.size + MOST_GROWTH || isRiskyNumber(largestNumber(sample), largest))
      continue
    ;(gate.verdictOn(sample) === undefined ? fresh : known).set(sample.hash, sample)
  }
  const areAll = fresh.size === 0
  const drawn = [...fresh.values()]
  const shortest = drawn
    .splice(AS_THEY_COME)
    .sort((a, b) => a.size - b.size)
    .slice(0, SHORTEST)
  const verdicts: Verdict[] = []
  for (const candidate of areAll ? known.values() : [...drawn, ...shortest]) {
    const answer = yield { candidate, purpose: 'recheck' }
    if (answer === 'stop' || answer === 'passes') return undefined
    verdicts.push(answer)
  }
  const samples = tally(verdicts)
  return samples.failed > 0 ? { ...samples, ...(areAll && { areAll }) } : undefined
}

function largestNumber(root: Node): number {
  let largest = 0
  for (const { node } of walk(root)) largest = Math.max(largest, Math.abs(node.numericValue ?? 0))
  return largest
}
