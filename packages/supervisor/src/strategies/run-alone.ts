import { runCheck } from '../checks.ts'
import { type FileContext, shareLeft } from '../file-context.ts'
import { failsAsReported } from '../file-runs.ts'
import { type FailedTest, testsBefore } from '../red-file.ts'
import { NONE_BEFORE, PLAIN } from './triage.ts'

/**
 * A test with no report may fail only through an earlier one. So far it was not run again, or only after the
 * file's first red test, which may have missed its own clean-up. One that now passes is taken anew.
 */
export async function runAlone(context: FileContext): Promise<void> {
  const { file, findings, earlierFiles, deadline, loaded, knownCauses } = context
  const [first, ...later] = testsBefore(file).flatMap(
    ({ id }) => file.tests.find((test) => test.id === id) ?? [],
  )
  function reasonFor({ id }: FailedTest): string | undefined {
    const finding = findings.get(id)
    return (finding?.kind === 'no input' || finding?.kind === 'declined') && !finding.isLeftAlone
      ? finding.reason
      : undefined
  }
  const isUnseen =
    first && reasonFor(first) === PLAIN && earlierFiles.length + testsBefore(file, first.id).length > 0
  const unsettled = later.filter((test) => ![undefined, NONE_BEFORE].includes(reasonFor(test)))
  for (const tests of [isUnseen ? [first] : [], unsettled]) {
    if (tests.length === 0 || deadline.isReached || knownCauses.isHopeless) continue
    const run = await runCheck(context, { tests })
    for (const each of run.loaded) loaded.add(each)
    for (const test of tests) {
      const checked = run.seen.get(test.id)
      if (checked?.line === 'passed') findings.delete(test.id)
      if (reasonFor(test) !== PLAIN || !failsAsReported(checked)) continue
      // This saves the next run from asking again.
      const finding = { kind: 'no input' as const, reason: PLAIN, restsOn: [file.testFile] }
      findings.set(test.id, finding)
      knownCauses.learn(test, finding, shareLeft(context))
    }
  }
}
