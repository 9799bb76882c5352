/** The log that `BOILDOWN_DEBUG=1` asks for. Every process of a run appends to one file. */
import fs from 'node:fs'
import { inspect } from 'node:util'

// Taken at load, before a test can mock them.
const { writeSync } = fs
const { pid, env } = process

export const DEBUG_HINT = 'Run with BOILDOWN_DEBUG=1 for a log.'

export const isDebugging = (): boolean => !/^(0|false|off|)$/i.test(env.BOILDOWN_DEBUG ?? '')

interface Sink {
  fd: number
  /** Which process writes. */
  role: string
  /** Takes secrets out of a line. */
  mask(text: string): string
}

let sink: Sink | undefined

export const hasDebugSink = (): boolean => sink !== undefined

export function setDebugSink(next: Sink): void {
  sink = next
}

/** `text` may be a function, where making it costs time. */
export function debug(topic: string, text: string | (() => string)): void {
  if (!sink) return
  try {
    const lines = sink.mask(typeof text === 'string' ? text : text()).replaceAll('\n', '\n    ')
    writeSync(sink.fd, `${sink.role} ${pid} ${topic}: ${lines}\n`)
  } catch {
    // The log must not cost the report.
  }
}

/** For a `catch` that goes on. `what` says what was being done. */
export function debugError(what: string, error: unknown): undefined {
  debug('error', () => `${what}: ${Object(error).stack ?? inspect(error)}`)
  return undefined
}
