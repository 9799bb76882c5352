import { sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Reduced } from '@boildown/driver'
import { maskSecrets } from '@boildown/formats'
import { formatReport, type Report, visibleLine, wantsColor } from '@boildown/report'
import type { Content, InputFile } from './files/input-file.ts'
import { inWords } from './judge/judge.ts'
import type { CommandEvaluation } from './reduce-file.ts'
import type { Request } from './request.ts'

export const unitOf = ({ content }: InputFile): Report['unit'] =>
  typeof content === 'string' ? 'character' : 'byte'

/** What goes to standard output: the report, or the same facts as JSON. */
export function present(
  request: Request,
  input: InputFile,
  out: string,
  reduced: Reduced<CommandEvaluation>,
): string {
  const { outcome, report: plain, last } = reduced
  const { failure } = last
  const minimal = input.restore(outcome.inputs[0]?.value() as Content)
  const restored = (shown: string | undefined): string | undefined => shown && input.restore(shown)
  const report: Report = {
    ...plain,
    inputs: plain.inputs.map((each) => ({
      ...each,
      minimal: input.restore(each.minimal),
      pattern: restored(each.pattern),
      // A script says "no" to a valid input and to garbage alike.
      passes: request.isScript ? undefined : restored(each.passes),
    })),
    unit: unitOf(input),
    sizeBefore: input.restore(input.content).length,
    sizeAfter: minimal.length,
    failsWith: failure && {
      error: withShortPaths(inWords(failure)),
      at: failure.at && withShortPaths(failure.at),
    },
  }

  if (!request.json) {
    const save = (content: string): string | undefined =>
      content === report.inputs[0]?.minimal ? out : undefined
    return `${formatReport(report, { color: wantsColor(), save })}\nSaved in:\n  ${visibleLine(out)}\n`
  }
  const { pattern, passes, keptFrom } = report.inputs[0] ?? {}
  const { sizeBefore, sizeAfter, samples, allowsMore, rate, runs, milliseconds, stoppedBy } = report
  return asJson({
    file: request.file,
    out,
    encoding: input.encoding,
    minimal: typeof minimal === 'string' ? minimal : minimal.toString('base64'),
    failure,
    pattern,
    allowsMore,
    samples,
    rate,
    passes,
    keptFrom,
    sizeBefore,
    sizeAfter,
    runs,
    milliseconds: Math.round(milliseconds),
    complete: stoppedBy === undefined,
    stoppedBy,
  })
}

function withShortPaths(text: string): string {
  const here = process.cwd() + sep
  return text.replaceAll(pathToFileURL(here).href, '').replaceAll(here, '')
}

export const asJson = (value: object): string => `${JSON.stringify(maskSecrets(value), undefined, 2)}\n`
