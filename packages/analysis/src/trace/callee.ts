import { createRequire } from 'node:module'
import { conventions } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import { type CallInfo, LOOKUP } from '../instrument/sites.ts'
import { traceable } from '../values/inspect.ts'
import type { Invocation } from './runtime.ts'
import type { Callee } from './traced-value.ts'

const CORE_MODULES = ['fs', 'fs/promises', 'path', 'util', 'url', 'os', 'zlib', 'crypto', 'stream', 'events']
const RUNNER_OR_DOM = ['expect', 'vi', 'vitest', 'jest', 'document', 'window']

/** Tells test helpers, the platform and the code under test apart, by the function that is called. */
export class Callees {
  readonly #known = new WeakMap<object, Callee>()
  readonly #declarers = new WeakSet<object>()
  readonly #globals: Set<string>

  /** Made before any test code has run, so that the globals are still the platform's own. */
  constructor() {
    this.#globals = new Set([...Object.getOwnPropertyNames(globalThis), ...RUNNER_OR_DOM])
    for (const name of ['global', 'globalThis', 'Response']) this.#globals.delete(name)
    const modules = CORE_MODULES.map((name) => createRequire(import.meta.filename)(name))
    const classes = [Buffer, Buffer.prototype, TextEncoder.prototype, TextDecoder.prototype]
    for (const owner of [...modules, ...classes]) {
      for (const { value } of Object.values(Object.getOwnPropertyDescriptors(owner))) {
        if (typeof value === 'function') this.#known.set(value, 'builtin')
      }
    }
  }

  of(info: CallInfo, { args, key, ...invocation }: Invocation): Callee {
    const target = traceable(invocation.target)
    if (info.assertion) return 'assertion'
    if (this.#declaresTests(target)) return 'builtin'
    const isForwarded = typeof target === 'function' && /^(call|apply|bind)$/.test(info.name ?? '')
    const callee = info.method && !isForwarded ? field(target, info.name ?? String(key)) : target
    const kind = this.#globals.has(info.global ?? '') ? 'builtin' : this.#kindOf(callee)
    if (kind === 'subject' && conventions.passesDataOn.test(info.name ?? '')) return 'builtin'
    if (kind === 'helper' && isForwarded) return 'builtin'
    // In `rows.map(parseRow)` it is the code under test that gets the data.
    const isCodeUnderTest = (arg: unknown): boolean =>
      typeof arg === 'function' && this.#kindOf(arg) === 'subject'
    return kind === 'builtin' && Array.isArray(target) && args[0]?.some(isCodeUnderTest) ? 'subject' : kind
  }

  /** What `myTest.each(rows)` gives declares tests too. */
  noteResult(target: unknown, result: unknown): void {
    if (typeof result === 'function' && this.#declaresTests(target)) this.#declarers.add(result)
  }

  /** The runner's `test` under another name, as `test.extend` makes it. Its title is no input. */
  #declaresTests(value: unknown): boolean {
    return typeof value === 'function' && (this.#declarers.has(value) || ('skip' in value && 'only' in value))
  }

  #kindOf(callee: unknown): Callee {
    if (!isObject(callee) || typeof callee !== 'function') return 'builtin'
    const kind = this.#known.get(callee) ?? kindBySource(callee)
    this.#known.set(callee, kind)
    return kind
  }
}

function kindBySource(callee: object): Callee {
  const source = Function.prototype.toString.call(callee)
  if (source.includes(`${LOOKUP}(`)) return 'helper'
  // Bound functions and proxies show as native code too, but without a name.
  return /^function [\w$[][^(]*\(\) \{\s*\[native code\]/.test(source) ? 'builtin' : 'subject'
}
