import { performance } from 'node:perf_hooks'
import timers from 'node:timers'

// Taken at load, and from Node's modules rather than the global object, before a test can fake them.
export const { setTimeout, clearTimeout, setInterval, clearInterval, setImmediate } = timers
const { timeOrigin } = performance
const sinceOrigin = performance.now.bind(performance)

/** Milliseconds since the epoch, like `Date.now()`, but real and monotonic. */
export const now = (): number => timeOrigin + sinceOrigin()
