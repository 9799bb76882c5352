/** The summary at the end of a run, which lists each cause once. */
import type { Cause, Overview } from './cause.ts'
import {
  eachInput,
  emphasis,
  type FormatOptions,
  indent,
  minimalTest,
  oneLine,
  type Section,
} from './format.ts'
import { causeTitle, counted, grouped, headline, testTitle } from './wording.ts'

export interface SummaryOptions extends FormatOptions {
  /** The path of the page. */
  page?: string
}

const MOST_CAUSES = 10
const MOST_TESTS = 5

export function formatSummary(overview: Overview, { color, save, page }: SummaryOptions): string {
  const { causes } = overview
  const bold = emphasis(color)
  const shown = causes.slice(0, MOST_CAUSES)
  const rest = causes.length - shown.length
  const pageLine = labelled([['Page:', page === undefined ? [] : [oneLine(page)]]])
  const title = bold(`boildown: ${headline(overview)}`)
  // For a single failure, its report has already said everything but the paths.
  if (causes.flat().length === 1) {
    return [title, ...indent([...shown.flatMap((cause) => labelled(files(cause, save))), ...pageLine])].join(
      '\n',
    )
  }
  const paragraphs = shown.map((cause, index) => [
    bold(`${index + 1}. ${oneLine(causeTitle(cause))}`),
    ...indent(labelled([...description(cause, save), ...files(cause, save)])),
  ])
  return [[title], ...paragraphs, [...(rest > 0 ? [`and ${counted(rest, 'more cause')}`] : []), ...pageLine]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

function description(cause: Cause, save: FormatOptions['save']): Section[] {
  const [{ report }] = cause
  const tests = cause.slice(0, MOST_TESTS).map((result) => oneLine(testTitle(result)))
  const more = cause.length - tests.length
  return [
    ['Steps:', minimalTest(report, save)],
    [
      report.stillProduces === undefined ? 'Input:' : 'Unconfirmed:',
      eachInput(report.inputs, 'minimal', save),
    ],
    ['Like:', eachInput(report.inputs, 'pattern', save)],
    [`${counted(cause.length, 'test')}:`, more > 0 ? [...tests, `and ${grouped(more)} more`] : tests],
  ]
}

function files(cause: Cause, save: FormatOptions['save']): Section[] {
  const [{ report, json }] = cause
  const inputs = report.inputs.flatMap(({ minimal, kind, extension }, index) => {
    if (kind === 'text') return save?.(minimal, extension) ?? []
    return (json?.[index] ? save?.(json[index], 'json') : save?.(`export default ${minimal}\n`, 'mjs')) ?? []
  })
  const { regressionTest, test } = cause.find((each) => each.regressionTest !== undefined) ?? cause[0]
  const path = regressionTest && save?.(regressionTest, test.file.split('.').at(-1) ?? 'js')
  return [
    ['Input file:', inputs.map(oneLine)],
    ['Test to keep:', path ? [oneLine(`${path}, to paste into ${test.file}`)] : []],
  ]
}

const COLUMN = 'Test to keep: '.length

function labelled(sections: Section[]): string[] {
  return sections.flatMap(([label, lines]) =>
    lines.map((line, index) => ((index === 0 ? `${label} ` : '').padEnd(COLUMN) + line).trimEnd()),
  )
}
