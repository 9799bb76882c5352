/** The causes as data, for `boildown report --json`. Tools read these fields, so none may change its meaning. */
import type { Cause, Overview, TestName } from './cause.ts'
import type { CauseFiles } from './files.ts'
import { causeTitle } from './wording.ts'

export function toData(
  overview: Overview,
  filesOf: (cause: Cause) => CauseFiles,
  page: string | undefined,
): object {
  const { causes, unreduced } = overview
  return {
    failures: causes.flat().length + unreduced.length,
    causes: causes.map((cause) => ({ ...causeData(cause), ...filesOf(cause) })),
    notReduced: unreduced.map(({ test, reason }) => ({ ...testData(test), reason })),
    page,
  }
}

const testData = ({ file, name, project }: TestName): TestName => ({ file, name, project })

function causeData(cause: Cause): object {
  const [{ report }] = cause
  const { minimalTest, failsWith, baseline, stillProduces, samples, allowsMore, example } = report
  const { change, earlierTests, rate, stoppedBy, caveat } = report
  return {
    title: causeTitle(cause),
    tests: cause.map(({ test }) => testData(test)),
    inputs: report.inputs.map(({ name, origin, kind, minimal, pattern, passes, keptFrom, isEmptied }) => ({
      name,
      origin,
      kind,
      minimal,
      pattern,
      passes,
      keptFrom,
      isEmptied,
    })),
    minimalTest,
    failsWith,
    baseline,
    stillProduces,
    samples: samples && { run: samples.run, failed: samples.failed },
    allowsMore,
    clauses: report.clauses,
    isPartial: report.isPartial,
    example,
    change: change && {
      revision: change.revision,
      total: change.total,
      hunks: change.hunks.map(({ file, line, lines }) => ({ file, line, lines })),
      isOnlyCause: change.isOnlyCause,
    },
    earlierTests,
    rate,
    stoppedBy,
    caveat,
  }
}
