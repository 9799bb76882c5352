/** The lines under each label of a report. Each says only what the reader has not been told yet. */
import { AS_CODE, AS_TEXT, block, type Form, named, oneLine, type Save } from './content.ts'
import { contrast } from './contrast.ts'
import type { Report, ReportedInput } from './report.ts'
import { counted, grouped, inRuns } from './wording.ts'

/** The test's own failure, which the runner prints above the report. */
export interface FailureAbove {
  text: string
  /** Where it was thrown, written as in `failsWith`. */
  at: string | undefined
}

type MaybeSave = Save | undefined

/** In lines: for the result itself, and for all that is said about it. */
const RESULT_ROOM = 24
const ROOM = 10

/**
 * Runners take any line of white space and `at` for the start of the stack. A zero-width space is
 * not white space to them, so the line reads like a frame without being one.
 */
const FRAME_INDENT = '\u200b  '

export const NEEDS_NOTHING = 'the failure needs nothing in it'
export const UNCONFIRMED =
  'This result is unconfirmed: nothing tells what the right output for this input would be'

export function minimalTest({ minimalTest: source }: Report, save: MaybeSave): string[] {
  if (source === undefined) return []
  return block(source.replaceAll('\t', '  '), AS_CODE, { save, role: 'steps', room: RESULT_ROOM })
}

/** An input that was emptied, beside another input or a smaller test that holds the cause. */
export function isBystander(input: ReportedInput, { inputs, minimalTest }: Report): boolean {
  return input.isEmptied === true && (minimalTest !== undefined || inputs.some((each) => !each.isEmptied))
}

export function minimalInput(report: Report, save: MaybeSave): string[] {
  return report.inputs.flatMap((input) => {
    const lines = block(input.minimal, input, { save, role: 'input', room: RESULT_ROOM })
    return isBystander(input, report)
      ? [`${oneLine(`${input.name}:`)} ${lines} (${NEEDS_NOTHING})`]
      : underName(input, report, lines)
  })
}

/** The pattern or the passing input, where it differs from the minimal one. */
export function variant(report: Report, field: 'pattern' | 'passes', save: MaybeSave): string[] {
  if (field === 'pattern' && report.repeatsMinimal) return []
  const clauses = (field === 'pattern' && report.clauses) || []
  const given = report.inputs.filter((input) => input[field] !== undefined)
  const differing = given.filter(
    (input) =>
      input[field] !== input.minimal &&
      !(field === 'pattern' && clauses.length === 0 && isBystander(input, report)),
  )
  // A pattern with no hole says what may surround the input.
  const shown = differing.length > 0 ? differing : given.filter((input) => !isBystander(input, report))
  const lines = shown.flatMap((input) => {
    const whole = input[field] ?? ''
    // A pattern is read as a whole, so it stays one for as long as it has room.
    const isWhole = field === 'pattern' && whole.split('\n').length <= ROOM
    const [content] = isWhole ? [whole] : contrast(whole, input.minimal)
    return underName(input, report, block(content, input, { save, role: field, room: ROOM, whole }))
  })
  return [...lines, ...clauses.flatMap((clause) => block(clause, AS_TEXT, { save, role: field, room: ROOM }))]
}

function underName({ name }: ReportedInput, { inputs }: Report, lines: string[]): string[] {
  return inputs.length === 1 ? lines : named(oneLine(`${name}:`), lines)
}

export function failsWith(report: Report, above: FailureAbove | undefined, save: MaybeSave): string[] {
  if (report.failsWith === undefined) return []
  const { error, at, compared } = report.failsWith
  const isRepeat = above !== undefined && saysError(above.text, error)
  // An `@` is let through here: scoped packages have one, and an error with a place has V8 frames.
  const place = at && at !== above?.at ? [`${FRAME_INDENT}at ${at.split('@').map(oneLine).join('@')}`] : []
  if (compared && !Object.values(compared).every((side) => side === 'true' || side === 'false')) {
    const [actual, expected] = sides(
      compared.actual,
      compared.expected,
      AS_CODE,
      ['actual', 'expected'],
      save,
    )
    // The assertion's own words only describe these two.
    return [...named('actual:  ', actual), ...named('expected:', expected), ...place]
  }
  return place.length === 0 && (isRepeat || throwsNow(report)) ? [] : [oneLine(error), ...place]
}

/** What the old and the new code give. */
export function beforeAndNow(
  report: Report,
  above: FailureAbove | undefined,
  save: MaybeSave,
): [string[], string[]] {
  const { baseline } = report
  const error = report.failsWith?.error ?? ''
  if (baseline === undefined) return [[], []]
  const [before, now] = sides(baseline.before, baseline.now, AS_TEXT, ['before', 'now'], save)
  const isSaid = failsWith(report, above, undefined).length > 0 || (above && saysError(above.text, error))
  return [before, throwsNow(report) && isSaid ? ['throws the error above'] : now]
}

const throwsNow = ({ baseline, failsWith }: Report): boolean =>
  failsWith !== undefined && baseline?.now === `throws ${failsWith.error}`

/** Runners differ in what stands between an error's name and its message. */
function saysError(text: string, error: string): boolean {
  const bare = (line: string): string => line.trim().replace(/^(\S+): /, '$1 ')
  return bare(text.trim().split('\n', 1)[0] ?? '') === bare(error)
}

function sides(a: string, b: string, form: Form, roles: string[], save: MaybeSave): [string[], string[]] {
  const parts = contrast(a, b)
  const side = (whole: string, index: 0 | 1): string[] =>
    block(parts[index], form, { save, role: roles[index] ?? '', room: ROOM, whole })
  return [side(a, 0), side(b, 1)]
}

export function stillProduces({ stillProduces }: Report, save: MaybeSave): string[] {
  if (stillProduces === undefined) return []
  return [...block(stillProduces, AS_TEXT, { save, role: 'output', room: ROOM }), UNCONFIRMED]
}

export function rateNote({ rate }: Report): string[] {
  if (rate === undefined) return []
  const [result, original] = [rate.result, rate.original].map(inRuns)
  return [`The failure does not always repeat: this result failed ${result}, and the original ${original}.`]
}

export function samplesNote({ samples, allowsMore, isPartial, rate }: Report): string[] {
  if (samples === undefined) return []
  const { run, failed, areAll } = samples
  const figure = [
    `${grouped(failed)} of ${counted(run, areAll ? 'sample' : 'fresh sample')} fail the same way`,
    ...(rate ? ['each counts by its first run'] : []),
    ...(failed < run && !rate ? ['the rest are invalid or fail in another way'] : []),
    ...(areAll ? ['the pattern gave no others'] : []),
  ]
  return [
    figure.join('; '),
    ...(allowsMore ? ['Other items and keys may surround these'] : []),
    ...(isPartial ? ['This covers only a part of the failure: the original input does not match it'] : []),
  ]
}

export function keptFrom({ inputs }: Report, most: number): string[] {
  const places = inputs.flatMap(({ name, keptFrom }) =>
    keptFrom.map((place) =>
      oneLine(inputs.length === 1 || place.startsWith(name) ? place : `${name}: ${place}`),
    ),
  )
  return places.length <= most + 1
    ? places
    : [...places.slice(0, most), `and ${grouped(places.length - most)} more`]
}

export function example({ example }: Report, save: MaybeSave): string[] {
  return example === undefined ? [] : block(example, AS_CODE, { save, role: 'example', room: RESULT_ROOM })
}
