import { field } from './inspect.ts'

export type Check = (...args: never[]) => unknown

// Every call of the user's function goes through these two. The judge finds their names in a stack
// to tell where the function's own frames end.

export function boildownCallsCheck(check: Check, self: unknown, args: unknown[]): unknown {
  return Reflect.apply(check, self, args)
}

export async function boildownAwaitsCheck(pending: PromiseLike<unknown>): Promise<unknown> {
  return await pending
}

/** `fc.pre` and Vitest's `skip()` throw to end a run that has not failed. */
export const isSkip = (error: unknown): boolean =>
  field(error, 'footprint') === Symbol.for('fast-check/PreconditionFailure') ||
  field(error, 'code') === 'VITEST_PENDING'

/** Stands for a returned `false`. It has no frames, since nothing was thrown. */
export function returnedFalse(): Error {
  const error = new Error('returned false')
  error.stack = String(error)
  return error
}
