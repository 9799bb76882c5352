/**
 * Runs each smaller test and each test to keep in a file that is loaded anew, on the new code and on the old.
 * A search's own runs share their modules, so what they leave behind can stand in for a step that was cut.
 */
import type { Observation } from '@boildown/analysis'
import { debug } from '@boildown/debug'
import { differingFields } from '@boildown/failure'
import { type Finding, reasons, type Sources } from '@boildown/protocol'
import { addedTests, runCheck, type Seen } from '../checks.ts'
import type { FileContext } from '../file-context.ts'
import type { FailedTest } from '../red-file.ts'

type Reported = Extract<Finding, { kind: 'report' }>

interface Result {
  test: FailedTest
  finding: Reported
}

const UNCHECKED =
  'This test was not run in a newly loaded file, so it may rest on what an earlier run left behind.'

const NOT_SEEN_ANEW =
  'One run of this test in a newly loaded file went otherwise: by chance, or as it rests on what an earlier run left behind.'

export async function checkResults(context: FileContext): Promise<void> {
  const results = context.file.tests.flatMap((test) => {
    const finding = context.findings.get(test.id)
    const needsCheck =
      finding?.kind === 'report' && (finding.report.minimalTest ?? finding.details?.regressionTest)
    return needsCheck ? { test, finding } : []
  })
  // Until it has been run, a test to keep is not offered, also when the run is interrupted.
  const toKeep = new Map(results.map(({ test, finding }) => [test, finding.details?.regressionTest]))
  for (const { finding } of results) delete finding.details?.regressionTest
  if (results.length === 0) return

  const { source, count, indexes } = addedTests([...toKeep.values()].filter((each) => each !== undefined))
  const tests = results.flatMap(({ test, finding: { smallerTest } }) =>
    smallerTest ? { ...test, smallerTest } : [],
  )
  const added = count > 0 ? { source, count, run: [...indexes.values()].flat() } : undefined
  const revisions = [
    undefined,
    ...new Set(results.flatMap(({ finding }) => finding.report.baseline?.revision ?? [])),
  ]
  const seen = new Map<string | undefined, Seen>()
  const runOn = async (revision: string | undefined): Promise<unknown> =>
    seen.set(
      revision,
      (await runCheck(context, { tests, added, sources: await sourcesOf(context, revision) })).seen,
    )
  if (context.file.options.sideEffects === 'block') await Promise.all(revisions.map(runOn))
  else for (const revision of revisions) await runOn(revision)

  for (const result of results) {
    const { test, finding } = result
    const [now, before] = [
      seen.get(undefined) as Seen,
      finding.report.baseline && seen.get(finding.report.baseline.revision),
    ]
    const kept = toKeep.get(test)
    if (kept !== undefined && finding.details) {
      const isGood = indexes
        .get(kept)
        ?.every(
          (index) =>
            failsProperly(now.get(index), finding) && (!before || before.get(index)?.line === 'passed'),
        )
      debug('check', `${test.name}: its test to keep ${isGood ? 'holds' : 'does not hold'}`)
      if (isGood) finding.details.regressionTest = kept
    }
    if (finding.report.minimalTest !== undefined) settleSmallerTest(context, result, now, before)
  }
}

function settleSmallerTest(
  { findings }: FileContext,
  { test, finding }: Result,
  now: Seen,
  before: Seen | undefined,
): void {
  const { smallerTest, report } = finding
  const pairs = [
    [smallerTest?.now, now.get(test.id)],
    ...(before ? [[smallerTest?.before, before.get(test.id)]] : []),
  ]
  const isSame = ([earlier, fresh]: (Observation | undefined)[]): boolean =>
    earlier?.line === fresh?.line &&
    (!smallerTest?.isSteady || differingFields(earlier?.outcome, fresh?.outcome).length === 0)
  if (pairs.flat().includes(undefined)) report.caveat = UNCHECKED
  else if (report.rate) report.caveat = pairs.every(isSame) ? report.caveat : NOT_SEEN_ANEW
  else if (!pairs.every(isSame)) findings.set(test.id, { kind: 'declined', reason: reasons.KEEPS_STATE })
}

/** A name that is unknown at the end of the file fails a test too. */
const failsProperly = (seen: Observation | undefined, { details }: Reported): boolean =>
  seen?.line === 'failed' && (seen.error !== 'ReferenceError' || details?.signature.thrown === seen.error)

async function sourcesOf(
  { history }: FileContext,
  revision: string | undefined,
): Promise<Sources | undefined> {
  for (let index = 0; revision !== undefined; index++) {
    const version = await history?.version(index)
    if (!version || version.label === revision) return version?.files
  }
  return undefined
}
