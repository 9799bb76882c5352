import { relative } from 'node:path'
import { type Finding, reasons } from '@boildown/protocol'
import {
  formatDeclined,
  formatReport,
  type Report,
  type Style,
  saverFor,
  visibleLine,
} from '@boildown/report'
import type { RanFile } from './red-file.ts'
import { outputDirOf } from './run-results.ts'

/** The text to add to each failure, by test id. */
export type Texts = Map<string, string>

/** What `shown` has said of a test is not said again. */
export function textsFor(
  file: RanFile,
  findings: Iterable<[string, Finding]>,
  style: Style,
  shown?: Map<string, Report>,
): Texts {
  const texts: Texts = new Map()
  for (const [id, finding] of findings) {
    if (finding.kind === 'declined' || finding.kind === 'unrepeated')
      texts.set(id, formatDeclined(whyNoResult(finding)))
    if (finding.kind !== 'report') continue
    const test = file.tests.find((each) => each.id === id)
    const text = formatReport(finding.report, {
      ...style,
      save: saverFor(outputDirOf(file), test?.name ?? ''),
      above: test && { text: test.message, at: test.place },
      shown: shown?.get(id),
    })
    if (text) texts.set(id, text)
  }
  return texts
}

/** Why a red test has no result to store. */
export function whyNoResult(finding: Finding | undefined): string {
  if (!finding) return reasons.TIME_USED_UP
  if (finding.kind === 'unrepeated')
    return finding.blocked
      ? reasons.blockedSetUp(finding.blocked)
      : reasons.unrepeated(finding.instead, finding.tally)
  return 'reason' in finding ? finding.reason : reasons.CUT_OFF
}

/** Each text under the title of its test, for printing apart from the failures. */
export function withTitles({ root, testFile, ran }: RanFile, texts: Texts): string {
  return ran
    .filter(({ id }) => texts.has(id))
    .map(({ id, name }) => `\n${visibleLine(`${relative(root, testFile)} > ${name}`)}\n${texts.get(id)}\n`)
    .join('')
}

/** Each failure with its text, for a runner that is interrupted before it has shown them. */
export function withFailures(file: RanFile, texts: Texts): string {
  const failures = file.tests.map(({ id, message, diff }): [string, string] => [
    id,
    [message.trim(), diff, texts.get(id)].filter(Boolean).join('\n\n'),
  ])
  return withTitles(file, new Map(failures))
}

/** For the debug log. */
export function describeFinding(finding: Finding | undefined): string {
  if (!finding) return 'none, since the time ran out'
  return 'reason' in finding ? `${finding.kind}: ${finding.reason}` : finding.kind
}
