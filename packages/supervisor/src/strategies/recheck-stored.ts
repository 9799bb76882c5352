import type { FileContext } from '../file-context.ts'
import { reduceInReplica } from '../file-reduction.ts'
import type { StoredResult } from '../store/stored-result.ts'

/** Runs the counterexamples of earlier runs, and gives those that still fail, with the id of their test. */
export async function recheckStored(context: FileContext): Promise<[string, StoredResult][]> {
  const { file, stored } = context
  const failing: [string, StoredResult][] = []
  for (let waiting = stored.counterexamples; waiting.length > 0; ) {
    // A task takes one for each test.
    const round = waiting.filter((each) => each === waiting.find(({ test }) => test.id === each.test.id))
    const tests = file.ran.flatMap(({ id }) => round.find(({ test }) => test.id === id)?.test ?? [])
    const findings: FileContext['findings'] = new Map()
    await reduceInReplica({ ...context, findings, history: undefined }, tests)
    for (const each of round) {
      const finding = findings.get(each.test.id)
      const result = finding && stored.noteAgain(each, finding)
      if (result) failing.push([each.test.id, result])
    }
    waiting = waiting.filter((each) => !round.includes(each))
  }
  return failing
}
