import { type FileContext, shareLeft } from '../file-context.ts'
import { reduceInReplica } from '../file-reduction.ts'
import { testsBefore } from '../red-file.ts'

/** Reduces each test that has no finding yet, on its own. */
export function reduceInputs(context: FileContext): Promise<void> {
  const { file, findings, knownCauses } = context
  const waiting = file.tests.filter(({ id }) => !findings.has(id))
  const share = shareLeft(context)
  return reduceInReplica(
    context,
    waiting.filter((test) => !knownCauses.shouldDefer(test, waiting, share)),
  )
}

/** A test that does not fail on its own may need what the tests before it leave behind. */
export function reduceAfterEarlierTests(context: FileContext): Promise<void> {
  const { file, findings } = context
  const tests = file.tests.filter(({ id }) => findings.get(id)?.kind === 'unrepeated')
  const earlier = new Set(tests.flatMap((test) => testsBefore(file, test.id)).map(({ id }) => id))
  return reduceInReplica(context, tests, [...earlier])
}
