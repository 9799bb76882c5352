import type { Cause, Overview, TestName } from './cause.ts'
import type { Tally } from './report.ts'

const MOST_CALLS = 4

/** `48,210`, whatever the locale. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`

export const inRuns = ({ failed, runs }: Tally): string => `in ${grouped(failed)} of ${counted(runs, 'run')}`

export const shrinkage = (sizeBefore: number, size: number, runs: number, unit = 'character'): string =>
  `${grouped(sizeBefore)} → ${counted(size, unit)} in ${counted(runs, 'run')}`

export function headline({ causes, unreduced }: Overview): string {
  const count = causes.flat().length
  if (count + unreduced.length === 0) return 'these folders hold no failures'
  if (count === 0) return `${counted(unreduced.length, 'failure')} not reduced`
  const failures =
    unreduced.length > 0
      ? `${grouped(count)} of ${counted(count + unreduced.length, 'failure')}`
      : counted(count, 'failure')
  return `${failures} ${count === 1 ? 'boils' : 'boil'} down to ${counted(causes.length, 'cause')}`
}

export function causeTitle(cause: Cause): string {
  const [{ signature, report }] = cause
  const { error, at } = report.failsWith ?? {}
  const [hunk] = report.change?.hunks ?? []
  const [earlier] = report.earlierTests?.tests ?? []
  if (hunk) return `The change at ${hunk.file}:${hunk.line}`
  if (earlier) return `What ${earlier.name ?? earlier.file} leaves behind`
  if (signature.thrown !== undefined)
    return at === undefined ? `${error ?? signature.thrown}` : `${error}, in ${at}`
  const calls = [...new Set(cause.flatMap((each) => each.signature.calls))]
  const named = calls.length > MOST_CALLS ? [...calls.slice(0, MOST_CALLS), '…'] : calls
  return calls.length > 0 ? `Wrong result from ${named.join(', ')}` : 'Wrong result'
}

export const testTitle = ({ test: { project, file, name } }: { test: TestName }): string =>
  `${project ? `[${project}] ` : ''}${file} > ${name}`
