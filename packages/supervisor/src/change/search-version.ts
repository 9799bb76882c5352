/** The search for the red tests of one file, against one old version. */
import type { Edit } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { debug } from '@boildown/debug'
import { maskSecrets } from '@boildown/formats'
import type { KnownChange, RedTest } from '@boildown/protocol'
import { clock, type Report } from '@boildown/report'
import type { OldVersion } from '../baseline/history.ts'
import type { Seen } from '../checks.ts'
import type { Fewest } from '../fewest.ts'
import { addToReport, type FileContext } from '../file-context.ts'
import type { FileRuns } from '../file-runs.ts'
import type { FailedTest, RanFile } from '../red-file.ts'
import { describeHunks } from './describe.ts'
import { LoadedChange } from './loaded-change.ts'
import { Mixes, type Subject } from './mixes.ts'
import { type Answer, searchChange } from './search.ts'
import { type Coverage, riskOf, suspicionOf } from './suspicion.ts'

/** The passing tests whose coverage is held against a red one's. */
const NEIGHBOURS = { count: 150, totalMs: 500 }
/** More changed files than this are not read before it is known which the test loads. */
const MOST_READ_AHEAD = 20

export function isSmall({ file, loaded }: FileContext, version: OldVersion): boolean {
  const changed = [...Object.keys(version.files), ...version.added]
  const files = changed.filter((each) =>
    loaded.size > 0 ? loaded.has(each) : conventions.scriptFile.test(each),
  )
  return files.length <= MOST_READ_AHEAD && new LoadedChange(version, file.root, files).isSmall()
}

/** Gives the tests that pass on this version. */
export async function searchVersion(
  context: FileContext,
  runs: FileRuns,
  version: OldVersion,
  tests: FailedTest[],
): Promise<FailedTest[]> {
  const { file, findings, knownCauses, stored } = context
  const toKeep = ({ id }: FailedTest): string | undefined => {
    const finding = findings.get(id)
    return finding?.kind === 'report' && finding.report.baseline ? finding.details?.regressionTest : undefined
  }
  const mixes = new Mixes(
    runs,
    tests.flatMap((test) => toKeep(test) ?? []),
  )
  const subjectsOf = (test: FailedTest): Subject[] => [mixes.subjectFor(toKeep(test)) ?? [], test].flat()
  const startedAt = clock.now()

  const old = await mixes.run(tests, version.files)
  const passed = tests.filter(({ id }) => old.seen.get(id)?.line === 'passed')
  if (passed.length === 0 || isSmall(context, version)) return passed
  context.beforeLongWait()
  const files = [...Object.keys(version.files), ...version.added]
  const neighbours = neighboursOf(file, passed)
  const probed = await mixes.run([...neighbours, ...passed.flatMap(subjectsOf)], {}, { covered: files })
  const change = new LoadedChange(version, file.root, [...context.loaded, ...probed.loaded], old.loaded)
  debug('change', `${change.total} hunks since ${version.label}, in ${change.edits.length} edits`)
  if (change.isSmall()) return passed

  for (const [index, test] of passed.entries()) {
    const known = [...stored.changesOf(test.id), ...knownCauses.changes].flatMap(
      (ids) => editsFor(change, ids) ?? [],
    )
    const waiting = passed.slice(index + 1).flatMap(subjectsOf)
    for (const subject of subjectsOf(test)) {
      const checked = probed.seen.get(typeof subject === 'number' ? subject : subject.id)
      // Probes can change what code does, as when it reads its own source.
      if (
        !mixes.takeReference(subject, checked) &&
        !mixes.takeReference(subject, await mixes.see(subject, {}, waiting))
      )
        continue
      const coverage = coverageOf(probed.seen, checked?.coverage?.during ?? [], {
        files,
        place: test.place,
        root: file.root,
      })
      const weights = new Map(change.edits.map((edit) => [edit, suspicionOf(edit, coverage)]))
      const weightOf = (edit: Edit): number => weights.get(edit) ?? 0
      const answer = await searchChange({
        change,
        mixes,
        test,
        subject,
        weightOf,
        riskOf: (edit) => riskOf(edit, coverage),
        known,
        waiting,
      })
      if (!answer) continue
      const search = { runs: mixes.runsOf(subjectsOf(test)), milliseconds: clock.now() - startedAt }
      settle(context, test, { change, answer, coverage }, search)
      break
    }
  }
  return passed
}

function settle(
  context: FileContext,
  test: FailedTest,
  { change, answer, coverage }: { change: LoadedChange; answer: Answer; coverage: Coverage },
  search: Pick<Report, 'runs' | 'milliseconds'>,
): void {
  const { items, decisive, ...facts } = answer
  const { total, version, idOf } = change
  const hunks = describeHunks(change, answer, coverage)
  const ids = { items: [...items].map(idOf), decisive: decisive.map(idOf) }
  const sections = maskSecrets({ change: { revision: version.label, hunks, total, ...facts } })
  const header = { ...search, sizeBefore: total, sizeAfter: hunks.length, unit: 'hunk' as const }
  debug('change', `${test.name}: ${hunks.length} of ${total} hunks in ${search.runs} runs`)
  addToReport(context, test.id, sections, header, { change: ids })
  if (!answer.isCutShort) context.knownCauses.learnChange(ids)
}

function neighboursOf({ ran }: RanFile, tests: FailedTest[]): RedTest[] {
  const places = tests.map(({ id }) => ran.findIndex((each) => each.id === id))
  let left = NEIGHBOURS.totalMs
  return ran
    .map((test, index) => ({
      ...test,
      message: '',
      distance: Math.min(...places.map((place) => Math.abs(place - index))),
    }))
    .filter(({ state }) => state === 'passed')
    .sort((a, b) => a.distance - b.distance)
    .slice(0, NEIGHBOURS.count)
    .filter(({ milliseconds }) => {
      if (milliseconds > left) return false
      left -= milliseconds
      return true
    })
}

function coverageOf(
  seen: Seen,
  failing: string[],
  rest: Pick<Coverage, 'files' | 'place' | 'root'>,
): Coverage {
  const all = [...seen.values()]
  const passing = all.filter(({ line }) => line === 'passed').map(({ coverage }) => new Set(coverage?.during))
  return {
    ...rest,
    failing: new Set(failing),
    passing,
    loading: new Set(all.flatMap(({ coverage }) => coverage?.before ?? [])),
  }
}

/** Undefined unless the test loads all of them. */
function editsFor({ edits, idOf }: LoadedChange, ids: KnownChange): Fewest<Edit> | undefined {
  const items = edits.filter((edit) => ids.items.includes(idOf(edit)))
  return items.length === ids.items.length
    ? { items: new Set(items), decisive: items.filter((edit) => ids.decisive.includes(idOf(edit))) }
    : undefined
}
