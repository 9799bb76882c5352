/** How likely each edit is to have broken a test, from what its run covered and passing runs did not. */
import {
  type DiffLine,
  type Edit,
  type FileChange,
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

const WEIGHTS = { throws: 4, onlyFailing: 1.5, unknown: 0.3, loading: 0.2, notRun: 0.004 }

const finders = new WeakMap<FileChange, ReturnType<typeof probeFinder>>()

export function suspicionOf(edit: Edit, coverage: Coverage): number {
  const { change, at, before, after } = edit
  if (isSupport(edit)) return WEIGHTS.notRun
  const ranges = rangesOf(edit, 'after')
  const weights = (ranges.length > 0 ? ranges : [[at, at] as Range]).map((range) =>
    weightOf(change, range, coverage),
  )
  const weight = Math.max(...weights)
  // A declaration that comes or goes matters through the code that uses it.
  const declares = !(before && after) && edit.scopes.length === 1 && weight <= WEIGHTS.loading
  return declares ? WEIGHTS.notRun : weight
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
  if (!find || index < 0) return WEIGHTS.unknown
  const thrownAt = Number.parseInt(place?.split(`${relativePath(root, change.file)}:`)[1] ?? '', 10)
  if (change.lineAt(range[0]) <= thrownAt && thrownAt <= change.lineAt(range[1])) return WEIGHTS.throws
  return [...find(range)].reduce((most, probe) => {
    const id = probeId(index, probe)
    if (failing.has(id))
      return Math.max(most, WEIGHTS.onlyFailing / (1 + passing.filter((each) => each.has(id)).length))
    return Math.max(most, probe === TOP_LEVEL || loading.has(id) ? WEIGHTS.loading : WEIGHTS.notRun)
  }, 0)
}
