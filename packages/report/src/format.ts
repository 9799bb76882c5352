/** A report as text: its header, and which sections it has room for. */
import { stripVTControlCharacters } from 'node:util'
import { maskSecrets } from '@boildown/formats'
import { failsOnlyAfter, minimalChange } from './change.ts'
import { emphasis, indent, oneLine, type Save } from './content.ts'
import type { Report } from './report.ts'
import {
  beforeAndNow,
  example,
  type FailureAbove,
  failsWith,
  keptFrom,
  minimalInput,
  minimalTest,
  rateNote,
  samplesNote,
  stillProduces,
  variant,
} from './sections.ts'
import { visibleLine } from './visible.ts'
import { shrinkage } from './wording.ts'

export interface Style {
  color: boolean
  /** For a coding agent: only what says where the fault is. */
  isBrief?: boolean | undefined
}

export interface FormatOptions extends Style {
  /** For content that is too long to show. */
  save?: Save | undefined
  above?: FailureAbove | undefined
  /** An earlier report on the same failure. Only what is new is said, which may be nothing. */
  shown?: Report | undefined
}

export type Section = [label: string, lines: string[]]

const MOST_LINES = 22
const MOST_PLACES = 6
const FEWEST_PLACES = 2

const STOP_REASONS: Record<NonNullable<Report['stoppedBy']>, string> = {
  timeLimit: 'timeLimit ran out',
  totalTimeLimit: 'totalTimeLimit ran out',
  testTimeout: "the test's time-out was near",
  maxRuns: 'maxRuns was reached',
  signal: 'it was interrupted',
}

export function formatReport(given: Report, options: FormatOptions): string {
  const report = maskSecrets(given)
  const { color, shown } = options
  const minimalOf = ({ inputs, minimalTest }: Report): string =>
    String([minimalTest, inputs.map(({ minimal }) => minimal)])
  const said =
    shown && minimalOf(shown) === minimalOf(report) ? sectionsOf(shown, options).map(([label]) => label) : []
  const bold = emphasis(color)
  const body = sectionsOf(report, options).flatMap(([label, lines]) =>
    said.includes(label) ? [] : [bold(label), ...indent(lines)],
  )
  const caveat = [...rateNote(report), ...(report.caveat === undefined ? [] : [oneLine(report.caveat)])]
  if (said.length > 0 && body.length + caveat.length === 0) return ''
  return [bold(`boildown: ${header(report)}`), ...body, ...caveat].join('\n')
}

/** A long report names fewer places, and then goes without its passing input. */
function sectionsOf(report: Report, { save, above, isBrief }: FormatOptions): Section[] {
  const [before, now] = beforeAndNow(report, above, save)
  const pattern = variant(report, 'pattern', save)
  const result: Section[] = [
    ['Minimal test:', minimalTest(report, save)],
    ['Minimal input:', minimalInput(report, save)],
    ['Fails with:', failsWith(report, above, save)],
    ['Still produces:', stillProduces(report, save)],
    [`Before (${oneLine(report.baseline?.revision ?? '')}):`, before],
    ['Now:', now],
    ['Pattern:', isBrief || pattern.length === 0 ? pattern : [...pattern, ...samplesNote(report)]],
  ]
  const passes: Section = ['Passes:', variant(report, 'passes', save)]
  const places = (most: number): Section => ['Kept from:', keptFrom(report, most)]
  const closing: Section[] = [
    ['Add to examples:', example(report, save)],
    ['Minimal change:', minimalChange(report)],
    ['Fails only after:', failsOnlyAfter(report)],
  ]
  const around = (...extras: Section[]): Section[] =>
    [...result, ...extras, ...closing].filter(([, lines]) => lines.length > 0)
  if (isBrief) return around()
  const fuller = [around(passes, places(MOST_PLACES)), around(passes, places(FEWEST_PLACES))]
  return fuller.find((sections) => sections.flat(2).length < MOST_LINES) ?? around(places(FEWEST_PLACES))
}

export function formatDeclined(reason: string): string {
  return `boildown: not reduced: ${visibleLine(reason)}`
}

/** Whether a message already carries a report or a `not reduced` line. */
export function hasReport(message: string): boolean {
  return /^ *boildown: (?:not reduced: |.* → [\d,]+ (?:character|byte)s? in [\d,]+ runs?, )/m.test(
    stripVTControlCharacters(message),
  )
}

export function header(report: Report): string {
  const names = report.inputs.map(({ name, origin }) => oneLine(origin ? `${name} (${origin})` : name))
  const seconds = `${(report.milliseconds / 1000).toFixed(1)} s`
  const sizes = shrinkage(report.sizeBefore, report.sizeAfter, report.runs, report.unit)
  const summary = [...(report.minimalTest === undefined ? [] : ['test']), ...names, sizes, seconds].join(', ')
  if (report.stoppedBy === undefined) return summary
  const reason = STOP_REASONS[report.stoppedBy]
  return report.stoppedInPattern
    ? `${summary}; stopped while looking for a pattern: ${reason}`
    : `${summary}; stopped early: ${reason}, so a smaller ${names.length > 0 ? 'input' : 'test'} may fail too`
}
