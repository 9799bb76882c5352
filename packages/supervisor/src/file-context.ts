import type { SetupOptions } from '@boildown/driver'
import type { Finding, ReusableState } from '@boildown/protocol'
import { clock, type Report } from '@boildown/report'
import type { History } from './baseline/history.ts'
import type { KnownCauses } from './known-causes.ts'
import type { EarlierFile, RanFile } from './red-file.ts'
import type { ReplicaPool } from './replicas/replica-pool.ts'
import type { LaunchPlan } from './replicas/replica-process.ts'
import type { FileResults } from './store/file-results.ts'

/** All that the work on one red file uses. */
export interface FileContext {
  file: RanFile
  /** By test id. A test has none when the time ran out before it. */
  findings: Map<string, Finding>
  stored: FileResults
  knownCauses: KnownCauses
  pool: ReplicaPool
  launchPlan(): LaunchPlan
  /** Absent where no baseline is wanted. */
  history?: History
  /** By test id, the revision on which it was seen to pass, or false where none was found. */
  revisions: Map<string, string | false>
  /** The project's modules that today's code was seen to load. */
  loaded: Set<string>
  /** Those that may have run before this one in its process. */
  earlierFiles: EarlierFile[]
  deadline: Deadline
  onProgress: SetupOptions['onProgress']
  showsProgress: boolean
  /** A result is known, and its pattern is not yet. */
  onMinimal(id: string, report: Report): void
  /** The reports so far are shown, if no run waits for them. */
  beforeLongWait(): void
  /** The reports that were printed ahead of their patterns, by test id. */
  shown: Map<string, Report>
  /** Set by the search in hand. It puts its best result so far into `findings`. */
  onInterrupt?(): void
}

/** Searches stop at one time. What has not finished a little later is lost. */
export class Deadline {
  #stopAt: number
  #killAt: number

  constructor(stopAt: number, graceMs: number) {
    this.#stopAt = stopAt
    this.#killAt = stopAt + graceMs
  }

  get untilStop(): number {
    return this.#stopAt - clock.now()
  }

  get isReached(): boolean {
    return this.untilStop <= 0
  }

  readonly untilKill = (): number => this.#killAt - clock.now()

  expire(): void {
    this.#stopAt = this.#killAt = 0
  }
}

export const shareLeft = ({ deadline, file }: FileContext): number =>
  deadline.untilStop / file.options.totalTimeLimit

/** `alone` is the header for a test that has no report yet. */
export function addToReport(
  { findings }: FileContext,
  id: string,
  sections: Pick<Report, 'change' | 'earlierTests'>,
  alone: Pick<Report, 'sizeBefore' | 'sizeAfter' | 'unit' | 'runs' | 'milliseconds'>,
  reusable: ReusableState = {},
): void {
  const earlier = findings.get(id)
  const details = { signature: { calls: [] }, originals: [], sizes: [] }
  const finding: Finding =
    earlier?.kind === 'report' ? earlier : { kind: 'report', report: { inputs: [], ...alone }, details }
  findings.set(id, {
    ...finding,
    report: { ...finding.report, ...sections },
    reusable: { ...finding.reusable, ...reusable },
  })
}
