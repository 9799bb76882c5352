import type { Place } from './value-node.ts'

/** The places that the parts of an input get, which decide what may happen to them. */
export interface Rules {
  readonly root: Place
  readonly item: Place
  readonly key: Place
  readonly value: Place
  /** A date's time, a regular expression's source. */
  readonly internal: Place
  /** A byte, or a gap in an array. */
  readonly element: Place
}

export const DATA: Rules = {
  root: { role: 'root', optional: false },
  item: { role: 'free', optional: true },
  key: { role: 'key', optional: false },
  value: { role: 'free', optional: false },
  internal: { role: 'part', optional: false },
  element: { role: 'part', optional: true },
}

export const FIXED: Place = { role: 'fixed', optional: false }

export const KEYS_ONLY: Rules = {
  root: FIXED,
  item: FIXED,
  key: FIXED,
  value: FIXED,
  internal: FIXED,
  element: FIXED,
}
