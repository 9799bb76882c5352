/** Finds, for each red test, the hunks since its baseline that are enough to break it. */
import type { Finding } from '@boildown/protocol'
import type { OldVersion } from '../baseline/history.ts'
import { isSmall, searchVersion } from '../change/search-version.ts'
import type { FileContext } from '../file-context.ts'
import { FileRuns, unlessStopped } from '../file-runs.ts'
import { within } from '../system/within.ts'

export async function findChange(context: FileContext): Promise<void> {
  const { file, findings, history, deadline, revisions, knownCauses } = context
  // A mix is code that nobody wrote, so it runs unguarded only on request.
  if (!(file.options.minimalChange ?? file.options.sideEffects === 'block')) return
  let waiting = file.tests.filter(({ id }) => mayHaveChange(findings.get(id)) && revisions.get(id) !== false)
  const runs = new FileRuns(
    context,
    knownCauses.timeForFileRuns(deadline.untilStop, file.options.totalTimeLimit),
  )
  async function versionAt(index: number): Promise<OldVersion | undefined> {
    const version = history && (await within(deadline.untilStop, history.version(index)))
    return version === 'late' ? undefined : version
  }
  async function isLargeFrom(index: number): Promise<boolean> {
    const version = await versionAt(index)
    return !!version && (!isSmall(context, version) || isLargeFrom(index + 1))
  }
  for (let index = 0; waiting.length > 0; index++) {
    const version = await versionAt(index)
    if (!version) return
    const known = waiting.filter(({ id }) => revisions.get(id) === version.label)
    const unknown = waiting.filter(({ id }) => !revisions.has(id))
    // Where this change is small, a run on it only tells whether to look further back.
    const tests = isSmall(context, version)
      ? unknown.length > 0 && (await isLargeFrom(index + 1))
        ? unknown
        : []
      : [...known, ...unknown]
    const passed = tests.length > 0 ? await unlessStopped(searchVersion(context, runs, version, tests)) : []
    if (!passed) return
    waiting = waiting.filter((test) => !known.includes(test) && !passed.includes(test))
  }
}

function mayHaveChange(finding: Finding | undefined): boolean {
  if (finding?.kind === 'report') return !finding.report.earlierTests && !finding.report.rate
  return (finding?.kind === 'no input' || finding?.kind === 'declined') && !finding.isLeftAlone
}
