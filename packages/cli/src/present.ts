import { sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Reduced } from '@boildown/driver'
import { maskSecrets } from '@boildown/formats'
import { formatReport, type Report, visibleLine, wantsColor } from '@boildown/report'
import { type Content, type Input, isFiles } from './files/input.ts'
import { inWords } from './judge/judge.ts'
import type { CommandEvaluation } from './reduce-file.ts'
import type { Request } from './request.ts'

/** What goes to standard output: the report, or the same facts as JSON. */
export function present(
  request: Request,
  input: Input,
  out: string,
  reduced: Reduced<CommandEvaluation>,
): string {
  const { outcome, report: plain, last } = reduced
  const { failure } = last
  const minimal = outcome.inputs[0]?.value() as Content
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
    clauses: plain.clauses?.map((clause) => input.restore(clause)),
    unit: input.unit,
    sizeBefore: input.sizeOf(input.content),
    sizeAfter: input.sizeOf(minimal),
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
    minimal: inJson(minimal, input),
    failure,
    pattern,
    clauses: report.clauses,
    isPartial: report.isPartial,
    allowsMore,
    samples,
    rate,
    passes,
    keptFrom,
    caveat: report.caveat,
    sizeBefore,
    sizeAfter,
    runs,
    milliseconds: Math.round(milliseconds),
    complete: stoppedBy === undefined,
    stoppedBy,
  })
}

/** Bytes are in Base64. Among several files they are marked as such, and an entry with no content is null. */
function inJson(content: Content, input: Input): unknown {
  if (typeof content === 'string') return input.restore(content)
  if (!isFiles(content)) return content.toString('base64')
  const entries = [...content].map(([path, file]) => [
    path,
    file instanceof Uint8Array ? { base64: Buffer.from(file).toString('base64') } : file,
  ])
  return Object.fromEntries(entries)
}

function withShortPaths(text: string): string {
  const here = process.cwd() + sep
  return text.replaceAll(pathToFileURL(here).href, '').replaceAll(here, '')
}

export const asJson = (value: object): string => `${JSON.stringify(maskSecrets(value), undefined, 2)}\n`
