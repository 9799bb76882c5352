/** Errors that the code under test returns as data. */
import { conventions, errorFields } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import { callName, closure, type TracedValue } from '../trace/traced-value.ts'

/** Where a run reads them: the value at a site, or one field of that. */
export interface ErrorList {
  site: string
  key?: string
  /** What the test calls it. */
  label: string
}

/** The list in `expect(errors).toEqual([])`, `if (errors.length) throw` or beside `expect(result.ok).toBe(true)`. */
export function errorListIn(subjects: TracedValue[]): ErrorList | undefined {
  const isStep = ({ part, site }: TracedValue): boolean =>
    part?.key === 'length' || site.info.type === 'operation'
  const placesOf = (flow: TracedValue): [TracedValue, string | undefined][] => {
    const result =
      flow.value === false && conventions.successFlag.test(String(flow.part?.key))
        ? flow.part?.whole
        : undefined
    return result ? errorFields.map((key) => [result, key]) : [[flow, undefined]]
  }
  const reached = closure(subjects, (flow) => (isStep(flow) ? flow.sources : []))
  for (const [flow, key] of [...reached].flatMap(placesOf)) {
    const label = key ?? `${flow.name?.text ?? ''} ${flow.part?.key ?? ''} ${callName(flow)}`
    const list = { site: (flow.lastSite ?? flow.site).id, key, label }
    if (flow.isOutput && errorsIn(flow.value, list).length > 0) return list
  }
  return undefined
}

/** The errors in what a run read at the list's site. Strings count where its name says what they are. */
export function errorsIn(read: unknown, { key, label }: ErrorList): unknown[] {
  const isError = (item: unknown): boolean =>
    isObject(item)
      ? typeof (field(item, 'message') ?? field(item, 'messageText')) === 'string'
      : typeof item === 'string' && item !== '' && conventions.errorListName.test(label)
  return [key === undefined ? read : field(read, key)].flat().filter(isError)
}
