import { stripVTControlCharacters } from 'node:util'
import { maskSecrets } from '@boildown/formats'
import { failsOnlyAfter, minimalChange } from './change.ts'
import type { Report, ReportedInput } from './report.ts'
import { visibleCode, visibleLine, visibleText } from './visible.ts'
import { counted, grouped, inRuns, shrinkage } from './wording.ts'

export interface FormatOptions {
  color: boolean
  /** Saves content that is too long to show, and returns the path to print. */
  save?: (content: string, extension: string) => string | undefined
}

type Save = FormatOptions['save']
export type Section = [label: string, lines: string[]]

const MAX_LINES = 40
const MAX_CHARACTERS = 2000
const MAX_LINE_LENGTH = 300
const MAX_PLACES = 8

/**
 * Runners take any line of white space and `at` for the start of the stack. A zero-width space is
 * not white space to them, so the line reads like a frame without being one.
 */
const FRAME_INDENT = '\u200b  '

const STOP_REASONS: Record<NonNullable<Report['stoppedBy']>, string> = {
  timeLimit: 'timeLimit ran out',
  totalTimeLimit: 'totalTimeLimit ran out',
  testTimeout: "the test's time-out was near",
  maxRuns: 'maxRuns was reached',
  signal: 'it was interrupted',
}

export const UNCONFIRMED =
  'This result is unconfirmed: nothing tells what the right output for this input would be'

/** After `shown`, a report on the same result has only what is new, and may be empty. */
export function formatReport(
  given: Report,
  { color, save, shown }: FormatOptions & { shown?: Report | undefined },
): string {
  const report = maskSecrets(given)
  const minimalOf = ({ inputs, minimalTest }: Report): string =>
    String([minimalTest, inputs.map(({ minimal }) => minimal)])
  const said =
    shown && minimalOf(shown) === minimalOf(report) ? sectionsOf(shown, save).map(([label]) => label) : []
  const bold = emphasis(color)
  const body = sectionsOf(report, save).flatMap(([label, lines]) =>
    said.includes(label) ? [] : [bold(label), ...indent(lines)],
  )
  const caveat = [...rateNote(report), ...(report.caveat === undefined ? [] : [oneLine(report.caveat)])]
  if (said.length > 0 && body.length + caveat.length === 0) return ''
  return [bold(`boildown: ${header(report)}`), ...body, ...caveat].join('\n')
}

function sectionsOf(report: Report, save: Save): Section[] {
  const { inputs, baseline, example } = report
  const sections: Section[] = [
    ['Minimal test:', minimalTest(report, save)],
    ['Minimal input:', eachInput(inputs, 'minimal', save)],
    ['Fails with:', failsWith(report, save)],
    ['Still produces:', stillProduces(report, save)],
    [`Before (${oneLine(baseline?.revision ?? '')}):`, baseline ? plainText(baseline.before, save) : []],
    ['Now:', baseline ? plainText(baseline.now, save) : []],
    ['Pattern:', pattern(report, save)],
    ['Passes:', eachInput(inputs, 'passes', save)],
    ['Kept from:', keptFrom(inputs)],
    [
      'Add to examples:',
      example === undefined ? [] : block(example, { kind: 'value', extension: 'js' }, save),
    ],
    ['Minimal change:', minimalChange(report)],
    ['Fails only after:', failsOnlyAfter(report)],
  ]
  return sections.filter(([, lines]) => lines.length > 0)
}

export function formatDeclined(reason: string): string {
  return `boildown: not reduced: ${visibleLine(reason)}`
}

/** Whether a message already carries a report or a `not reduced` line. */
export function hasReport(message: string): boolean {
  return /^ *boildown: (?:not reduced: |.* → [\d,]+ characters? in [\d,]+ runs?, )/m.test(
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

export function eachInput(
  inputs: ReportedInput[],
  field: 'minimal' | 'pattern' | 'passes',
  save: Save,
): string[] {
  return inputs.flatMap((input) => {
    const content = input[field]
    if (content === undefined) return []
    const lines = block(content, input, save)
    return inputs.length === 1 ? lines : [visibleLine(`${clip(input.name)}:`), ...indent(lines)]
  })
}

export function minimalTest({ minimalTest: source }: Report, save: Save): string[] {
  return source === undefined
    ? []
    : block(source.replaceAll('\t', '  '), { kind: 'value', extension: 'js' }, save)
}

function failsWith({ failsWith }: Report, save: Save): string[] {
  if (failsWith === undefined) return []
  const { error, at, compared } = failsWith
  const side = (label: string, code: string): string[] => {
    const [first, ...rest] = block(code, { kind: 'value', extension: 'js' }, save)
    return [`${label} ${first}`, ...indent(rest)]
  }
  return [
    oneLine(error),
    // An `@` is let through here: scoped packages have one, and an error with a place has V8 frames.
    ...(at === undefined ? [] : [`${FRAME_INDENT}at ${at.split('@').map(oneLine).join('@')}`]),
    ...(compared ? [...side('actual:  ', compared.actual), ...side('expected:', compared.expected)] : []),
  ]
}

function stillProduces({ stillProduces }: Report, save: Save): string[] {
  return stillProduces === undefined ? [] : [...plainText(stillProduces, save), UNCONFIRMED]
}

function pattern(report: Report, save: Save): string[] {
  const lines = eachInput(report.inputs, 'pattern', save)
  return lines.length === 0 ? lines : [...lines, ...samplesNote(report)]
}

export function rateNote({ rate }: Report): string[] {
  if (rate === undefined) return []
  const [result, original] = [rate.result, rate.original].map(inRuns)
  return [`The failure does not always repeat: this result failed ${result}, and the original ${original}.`]
}

export function samplesNote({ samples, allowsMore, rate }: Report): string[] {
  if (samples === undefined) return []
  const { run, failed, areAll } = samples
  const figure = [
    `${grouped(failed)} of ${counted(run, areAll ? 'sample' : 'fresh sample')} fail the same way`,
    ...(rate ? ['each counts by its first run'] : []),
    ...(failed < run && !rate ? ['the rest are invalid or fail in another way'] : []),
    ...(areAll ? ['the pattern gave no others'] : []),
  ]
  return [figure.join('; '), ...(allowsMore ? ['Other items and keys may surround these'] : [])]
}

function keptFrom(inputs: ReportedInput[]): string[] {
  return inputs.flatMap(({ name, keptFrom }) => {
    const places = keptFrom
      .slice(0, MAX_PLACES)
      .map((place) => oneLine(inputs.length === 1 || place.startsWith(name) ? place : `${name}: ${place}`))
    const more = keptFrom.length - places.length
    return more > 0 ? [...places, `and ${grouped(more)} more`] : places
  })
}

function plainText(content: string, save: Save): string[] {
  return block(content, { kind: 'text', extension: 'txt' }, save)
}

function block(content: string, form: Pick<ReportedInput, 'kind' | 'extension'>, save: Save): string[] {
  const show = form.kind === 'text' ? visibleText : visibleCode
  const head = startOf(content, MAX_CHARACTERS).split('\n', MAX_LINES).join('\n')
  if (head === content) return show(content)
  const path = save?.(content, form.extension)
  const rest = counted(content.length - head.length, 'more character')
  return [...show(head), `⟨… ${rest}${path === undefined ? '' : `, saved whole in ${oneLine(path)}`}⟩`]
}

export const emphasis =
  (color: boolean) =>
  (text: string): string =>
    color ? `\u001b[1m${text}\u001b[22m` : text

export const indent = (lines: string[]): string[] => lines.map((line) => (line === '' ? line : `  ${line}`))

export const oneLine = (text: string): string => visibleLine(clip(text))

const clip = (text: string): string =>
  text.length > MAX_LINE_LENGTH ? `${startOf(text, MAX_LINE_LENGTH)}…` : text

/** Never ends in the middle of a surrogate pair. */
function startOf(text: string, length: number): string {
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length)
}
