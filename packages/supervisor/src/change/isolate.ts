/**
 * Looks for one hunk that is enough to fail, among hunks of which many break any mix that lacks their
 * fellows. Bisection learns nothing from such a mix. This tries the group that is likeliest to give an answer.
 */
import { closureOf, type Judge, type Space, stepsOf } from '../fewest.ts'

interface Suspect<Item> {
  own: Item[]
  /** With what they need. */
  items: Set<Item>
  weight: number
  /** How likely it is to break a mix. */
  risk: number
}

/** Most changes mix well, so risks count for little until a mix has broken. */
const CAUTION = { first: 0.15, growth: 2, most: 1.5 }
const MOST_RUNS = 24
/** Once the suspects that are left have less of the weight, the failure probably takes more than one. */
const LEAST_SHARE = 0.02

/** `failing` is the smallest group that was seen to fail, or else all. With `suspect`, it is that one and what it needs. */
export async function isolate<Item>(
  space: Space<Item>,
  riskOf: (item: Item) => number,
  judge: Judge<Item>,
): Promise<{ failing: Set<Item>; suspect?: Item[] }> {
  let failing = new Set(space.items)
  let suspects = stepsOf(space).map(({ items, weight }): Suspect<Item> => {
    const all = closureOf(items, space.needsOf)
    return {
      own: items,
      items: all,
      weight,
      risk: 1 - [...all].reduce((safe, item) => safe * (1 - riskOf(item)), 1),
    }
  })
  let [caution, least] = [CAUTION.first, LEAST_SHARE * weightOf(suspects)]
  for (let runs = 0; runs < MOST_RUNS && weightOf(suspects) > least; runs++) {
    const { group, safety } = bestGroup(suspects, caution)
    const items = new Set(group.flatMap((each) => [...each.items]))
    // Of the suspects in the group that failed, this one needs all the others.
    const verdict = items.size < failing.size ? await judge(items) : 'passes'
    if (verdict === 'fails') {
      failing = items
      // What it needs may be enough without it.
      const [only] = group
      if (only && group.length === 1 && only.own.length === items.size) return { failing, suspect: only.own }
      if (group.length === 1) break
      ;[suspects, least] = [group, LEAST_SHARE * weightOf(group)]
    } else if (verdict === 'passes' || group.length === 1) {
      suspects = suspects.filter((each) => !group.includes(each))
    } else for (const each of group) each.risk = Math.min(each.risk / (1 - safety), 1 / caution)
    if (verdict === 'unresolved') caution = Math.min(caution * CAUTION.growth, CAUTION.most)
  }
  return { failing }
}

const weightOf = (suspects: Suspect<unknown>[]): number =>
  suspects.reduce((sum, { weight }) => sum + weight, 0)

/** Half of the weight tells the most, but only if the mix runs. `safety` is how likely that is. */
function bestGroup<Item>(
  suspects: Suspect<Item>[],
  caution: number,
): { group: Suspect<Item>[]; safety: number } {
  const riskOf = ({ risk }: Suspect<Item>): number => Math.min(risk * caution, 0.9)
  const promiseOf = (each: Suspect<Item>): number =>
    (each.weight * (1 - riskOf(each))) / (riskOf(each) + 0.01)
  const sorted = suspects.toSorted((a, b) => promiseOf(b) - promiseOf(a))
  const total = weightOf(suspects)
  let [best, share, safety] = [{ length: 1, gain: -1, safety: 1 }, 0, 1]
  for (const [index, each] of sorted.entries()) {
    share += each.weight / total
    safety *= 1 - riskOf(each)
    const gain = safety * share * (1 - share)
    if (gain > best.gain) best = { length: index + 1, gain, safety }
  }
  return { group: sorted.slice(0, best.length), safety: best.safety }
}
