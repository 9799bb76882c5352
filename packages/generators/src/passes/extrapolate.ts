import type { Edit, Proposals } from '@boildown/core'
import { type Place, set, type Workbench } from '../workbench.ts'

/** For numbers that can only creep down in turns: what a whole round did to them is done many times over. */
export function* extrapolate(bench: Workbench, before: readonly Place[]): Proposals {
  if (before.length !== bench.draws.length) return
  const steps = bench.draws.map(({ node }, index) => node.value - (before[index]?.node.value ?? 0n))
  const stride = (times: bigint): Edit[] =>
    bench.draws.flatMap((place, index) =>
      steps[index] ? set(place, place.node.value + times * steps[index]) : [],
    )
  for (let times = 1n, isGrowing = true; times > 0n; times = isGrowing ? times * 2n : times / 2n) {
    if (!(yield bench.offer(stride(times)))) isGrowing = false
  }
}
