import { field } from '@boildown/failure'
import type { Signature } from '@boildown/report'
import type { Diagnosis } from './judge/diagnose.ts'
import { callName } from './trace/traced-value.ts'

export const classOf = (error: unknown): string => String(field(error, 'name') ?? typeof error)

/** A message is left out: it changes with the input, and two bugs may share one. */
export function signatureOf(
  { kind, slice, wrappedBy }: Diagnosis,
  error: unknown,
  place?: string,
): Signature {
  const flows = [...slice].filter(({ traced, isOutput }) => traced?.callee === 'subject' && isOutput)
  const calls = [...new Set(flows.map(callName))].filter(Boolean).sort()
  // Behind `not.toThrow()`, the user's run knows only the place of the assertion.
  return kind === 'crash' ? { thrown: classOf(error), at: wrappedBy ? undefined : place, calls } : { calls }
}

/** Nothing in the two signatures rules out one cause. */
export function areCompatible(one: Signature, other: Signature): boolean {
  return (
    one.thrown === other.thrown && (one.at === other.at || one.at === undefined || other.at === undefined)
  )
}
