/** Groups failures by their signatures and their patterns. In doubt, two failures have two causes. */

import { areCompatible } from '@boildown/analysis'
import { debugError } from '@boildown/debug'
import { recogniserOf, type StoredKnownCause } from '@boildown/driver'
import { type Cause, testTitle } from '@boildown/report'
import type { StoredResult } from './store/stored-result.ts'

/** In characters. Unrelated bugs often share a shorter minimal input, such as `[0]`. */
const DISTINCTIVE_SIZE = 8

interface Group {
  results: [StoredResult, ...StoredResult[]]
  recognises(other: StoredKnownCause | undefined): boolean
}

/** The causes with the most tests come first. The order of `results` does not matter. */
export function groupByCause(results: StoredResult[]): Cause[] {
  const groups: Group[] = []
  for (const result of results.toSorted(mostTellingFirst)) {
    const group = groups.find((each) => belongsTo(result, each))
    if (group) group.results.push(result)
    else groups.push({ results: [result], recognises: recogniserFor(result) })
  }
  return groups.map((group) => group.results).sort((a, b) => b.length - a.length)
}

function belongsTo(result: StoredResult, { results, recognises }: Group): boolean {
  const [first] = results
  const [origin, firstOrigin] = [originOf(result), originOf(first)]
  const hasOnlyOrigin = ({ report }: StoredResult): boolean =>
    report.inputs.length === 0 && report.minimalTest === undefined
  if ((origin && firstOrigin) || hasOnlyOrigin(result) || hasOnlyOrigin(first))
    return origin !== undefined && origin === firstOrigin
  if (!results.every(({ signature }) => areCompatible(signature, result.signature))) return false
  const { at, calls } = result.signature
  const sharesCode = results.some(
    ({ signature }) =>
      (at !== undefined && signature.at === at) || signature.calls.some((name) => calls.includes(name)),
  )
  const isEqual = shown(result, 'minimal') === shown(first, 'minimal')
  if (!sharesCode) return isEqual && result.report.sizeAfter >= DISTINCTIVE_SIZE
  const hasSamePattern =
    first.report.samples !== undefined &&
    shown(result, 'pattern') === shown(first, 'pattern') &&
    String(result.report.clauses) === String(first.report.clauses)
  return isEqual || hasSamePattern || recognises(result.internal?.precedent)
}

/** The hunk, or the earlier tests, that the failure was traced to. */
function originOf({ report: { change, earlierTests } }: StoredResult): string | undefined {
  const [hunk] = change?.isCutShort ? [] : (change?.hunks ?? [])
  return JSON.stringify(hunk ? [hunk.file, hunk.lines] : earlierTests?.tests)
}

const shown = ({ report }: StoredResult, field: 'minimal' | 'pattern'): string =>
  JSON.stringify([report.minimalTest, ...report.inputs.map((input) => input[field])])

/** A small input's pattern may be found in a larger one, and the best-checked pattern is the one to show. */
function mostTellingFirst(a: StoredResult, b: StoredResult): number {
  const [one, other] = [testTitle(a), testTitle(b)]
  return (
    Number(!a.report.change) - Number(!b.report.change) ||
    Number(a.report.unit === 'hunk') - Number(b.report.unit === 'hunk') ||
    a.report.sizeAfter - b.report.sizeAfter ||
    (b.report.samples?.run ?? 0) - (a.report.samples?.run ?? 0) ||
    b.sizes.length - a.sizes.length ||
    Number(one > other) - Number(one < other)
  )
}

function recogniserFor({ internal, report }: StoredResult): Group['recognises'] {
  // Without samples, nothing says that an input which holds this one fails too.
  const precedent = report.samples && internal?.precedent
  let recognises: ReturnType<typeof recogniserOf> | undefined
  return (other) => {
    if (!precedent || !other) return false
    try {
      recognises ??= recogniserOf(precedent)
      return recognises(other)
    } catch (error) {
      // One of them may have been stored by another version.
      debugError('matching two known causes', error)
      return false
    }
  }
}
