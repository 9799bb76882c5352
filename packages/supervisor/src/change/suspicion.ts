/** How likely each edit is to have broken a test, from what its run covered and passing runs did not. */
import {
  type DiffLine,
  type Edit,
  type FileChange,
  isEntangled,
  isSupport,
  probeFinder,
  probeId,
  type Range,
  rangesOf,
  TOP_LEVEL,
} from '@boildown/analysis'
import { relativePath } from '@boildown/paths'

export interface Coverage {
  /** The files that had probes. */
  files: string[]
  failing: Set<string>
  passing: Set<string>[]
  /** As the file was loaded, and in its `beforeAll` hooks. */
  loading: Set<string>
  /** Where the failure was thrown, as `describePlace` gives it. */
  place: string | undefined
  root: string
}

const THROWS = 2
/** As shares of the weight of code that every test covers. */
const SHARES = { unknown: 2, loading: 1, notRun: 0.02 }
/** How likely an edit is to break a mix. */
const RISKS = { entangled: 0.35, plain: 0.06, notRun: 0.003 }

/** The weight of code that the failing run and so many passing ones have covered. */
const coveredBy = (passing: number): number => 1 / (1 + passing)
const shareOf = (kind: keyof typeof SHARES, { passing }: Coverage): number =>
  SHARES[kind] * coveredBy(passing.length)

export function riskOf(edit: Edit, coverage: Coverage): number {
  if (suspicionOf(edit, coverage) <= shareOf('notRun', coverage)) return RISKS.notRun
  return isEntangled(edit) ? RISKS.entangled : RISKS.plain
}

const finders = new WeakMap<FileChange, ReturnType<typeof probeFinder>>()

export function suspicionOf(edit: Edit, coverage: Coverage): number {
  const { change, at, before, after } = edit
  if (isSupport(edit)) return shareOf('notRun', coverage)
  const ranges = rangesOf(edit, 'after')
  const weights = (ranges.length > 0 ? ranges : [[at, at] as Range]).map((range) =>
    weightOf(change, range, coverage),
  )
  const weight = Math.max(...weights)
  // A declaration that comes or goes matters through the code that uses it.
  const declares = !(before && after) && edit.scopes.length === 1 && weight <= shareOf('loading', coverage)
  return declares ? shareOf('notRun', coverage) : weight
}

/** The index of the line to point at. */
export function likeliestLine(change: FileChange, lines: DiffLine[], coverage: Coverage): number {
  const weights = lines.map(({ range, text }) =>
    range && /^\s*[^\s/*]/.test(text) ? weightOf(change, range, coverage) : 0,
  )
  return weights.indexOf(weights.reduce((a, b) => Math.max(a, b), 0))
}

function weightOf(change: FileChange, range: Range, coverage: Coverage): number {
  const { files, failing, passing, loading, place, root } = coverage
  if (!finders.has(change)) finders.set(change, probeFinder(change.now, change.file))
  const [find, index] = [finders.get(change), files.indexOf(change.file)]
  if (!find || index < 0) return shareOf('unknown', coverage)
  const thrownAt = Number.parseInt(place?.split(`${relativePath(root, change.file)}:`)[1] ?? '', 10)
  if (change.lineAt(range[0]) <= thrownAt && thrownAt <= change.lineAt(range[1])) return THROWS
  return [...find(range)].reduce((most, probe) => {
    const id = probeId(index, probe)
    if (failing.has(id)) return Math.max(most, coveredBy(passing.filter((each) => each.has(id)).length))
    return Math.max(
      most,
      probe === TOP_LEVEL || loading.has(id) ? shareOf('loading', coverage) : shareOf('notRun', coverage),
    )
  }, 0)
}
