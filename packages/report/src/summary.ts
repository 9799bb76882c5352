/** The summary at the end of a run, which lists each cause once. */
import type { Cause, Overview } from './cause.ts'
import { failsOnlyAfter, minimalChange } from './change.ts'
import { emphasis, indent, oneLine } from './content.ts'
import type { CauseFiles } from './files.ts'
import type { Section, Style } from './format.ts'
import { minimalInput, minimalTest, variant } from './sections.ts'
import { visibleLine } from './visible.ts'
import { causeTitle, counted, grouped, headline, testTitle } from './wording.ts'

export interface SummaryOptions extends Style {
  filesOf(cause: Cause): CauseFiles
  /** The path of the page. */
  page?: string | undefined
  /** No report stands above the summary, so it says all that there is to say. */
  standsAlone?: boolean | undefined
}

const MOST_CAUSES = 10
const MOST_TESTS = 5
const MOST_UNREDUCED = 10

export function formatSummary(overview: Overview, options: SummaryOptions): string {
  const { color, isBrief, filesOf, page, standsAlone } = options
  const { causes } = overview
  const bold = emphasis(color)
  const shown = causes.slice(0, MOST_CAUSES)
  const rest = causes.length - shown.length
  const title = bold(`boildown: ${headline(overview)}`)
  const titleOf = (cause: Cause, index: number): string => `${index + 1}. ${oneLine(causeTitle(cause))}`
  const more = rest > 0 ? [`and ${counted(rest, 'more cause')}`] : []
  const isLone = causes.flat().length === 1
  if (isBrief) {
    const lines = shown.flatMap((cause, index) => [
      ...(isLone ? [] : [`${titleOf(cause, index)} (${counted(cause.length, 'test')})`]),
      ...indent(labelled([testToKeep(filesOf(cause))])),
    ])
    return [title, ...lines, ...more].join('\n')
  }
  const pageLine = labelled([['Page:', page === undefined ? [] : [oneLine(page)]]])
  const paths = (cause: Cause): Section[] => {
    const files = filesOf(cause)
    return [['Input file:', files.inputFiles.map(oneLine)], testToKeep(files)]
  }
  // For a single failure, its report has already said everything but the paths.
  if (isLone && !standsAlone)
    return [title, ...indent([...labelled(shown.flatMap(paths)), ...pageLine])].join('\n')
  const paragraphs = shown.map((cause, index) => [
    bold(titleOf(cause, index)),
    ...indent(labelled([...description(cause), ...paths(cause)])),
  ])
  return [[title], ...paragraphs, more, standsAlone ? unreduced(overview, bold) : [], pageLine]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

function description(cause: Cause): Section[] {
  const [{ report }] = cause
  return [
    ['Steps:', minimalTest(report, undefined)],
    [report.stillProduces === undefined ? 'Input:' : 'Unconfirmed:', minimalInput(report, undefined)],
    ['Like:', variant(report, 'pattern', undefined)],
    ['Change:', minimalChange(report)],
    ['Only after:', failsOnlyAfter(report)],
    [`${counted(cause.length, 'test')}:`, some(cause, MOST_TESTS, (result) => [oneLine(testTitle(result))])],
  ]
}

function unreduced({ unreduced }: Overview, bold: (text: string) => string): string[] {
  const lines = some(unreduced, MOST_UNREDUCED, (each) => [
    oneLine(testTitle(each)),
    `  ${visibleLine(each.reason)}`,
  ])
  return lines.length > 0 ? [bold('Not reduced'), ...indent(lines)] : []
}

function some<T>(all: T[], most: number, linesOf: (each: T) => string[]): string[] {
  return [
    ...all.slice(0, most).flatMap(linesOf),
    ...(all.length > most ? [`and ${grouped(all.length - most)} more`] : []),
  ]
}

function testToKeep({ testToKeep: kept }: CauseFiles): Section {
  return ['Test to keep:', kept ? [oneLine(`${kept.path}, to paste into ${kept.pasteInto}`)] : []]
}

const COLUMN = 'Test to keep: '.length

function labelled(sections: Section[]): string[] {
  return sections.flatMap(([label, lines]) =>
    lines.map((line, index) => ((index === 0 ? `${label} ` : '').padEnd(COLUMN) + line).trimEnd()),
  )
}
