import type { Edit, Proposals } from '@boildown/core'
import { type ChoiceEditor, type ChoiceSite, set } from '../editor.ts'

/** For numbers that can only fall a little in turns: repeats many times over what one round did to them. */
export function* extrapolate(editor: ChoiceEditor, before: readonly ChoiceSite[]): Proposals {
  if (before.length !== editor.draws.length) return
  const steps = editor.draws.map(({ node }, index) => node.value - (before[index]?.node.value ?? 0n))
  const stride = (times: bigint): Edit[] =>
    editor.draws.flatMap((place, index) =>
      steps[index] ? set(place, place.node.value + times * steps[index]) : [],
    )
  for (let times = 1n, isGrowing = true; times > 0n; times = isGrowing ? times * 2n : times / 2n) {
    if (!(yield editor.offer(stride(times)))) isGrowing = false
  }
}
