/**
 * Gets between fast-check's runner and its properties. All that `fc.assert` and `test.prop` do goes
 * through three methods of the property's class, in every version from 4.0 on.
 */
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Property, RandomSource, Value } from '@boildown/generators'

/** The part of fast-check's public API that is used. */
interface FastCheck {
  __version: string
  Value: new (value: unknown, context: unknown) => Value
  constant(value: unknown): object
  property(arbitrary: object, predicate: () => void): Property
  asyncProperty(arbitrary: object, predicate: () => void): Property
  sample(property: object, parameters: object): unknown
}

export interface Intercepted {
  /** The object that fast-check was given. */
  property: Property
  /** Its class's own methods. */
  methods: Property
  /** The random sources of the first runs with that seed. */
  sourcesFor(seed: number, count: number): RandomSource[]
}

/** Stands in for the methods of every property but those that run inside another. */
export interface PropertyHooks {
  generate(intercepted: Intercepted, random: RandomSource, runId?: number): Value<unknown[]>
  shrink(intercepted: Intercepted, value: Value<unknown[]>): Iterable<Value<unknown[]>>
  run(intercepted: Intercepted, values: unknown[], ...more: unknown[]): unknown
}

export class PropertyInterceptor {
  hooks: PropertyHooks | undefined
  readonly #classes = new WeakSet<object>()
  readonly #inside = new AsyncLocalStorage<true>()

  /** Takes the exports of one copy of fast-check, before any test has configured it. */
  adopt(exports: unknown): void {
    const fc: FastCheck = Object(exports).sample ? exports : Object(exports).default
    if (Number.parseInt(fc.__version, 10) < 4) return
    for (const make of [fc.property, fc.asyncProperty]) {
      const prototype: Property = Object.getPrototypeOf(make(fc.constant(0), () => undefined))
      if (!this.#classes.has(prototype)) this.#intercept(fc, prototype)
      this.#classes.add(prototype)
    }
  }

  #intercept(fc: FastCheck, prototype: Property): void {
    const methods = { generate: prototype.generate, shrink: prototype.shrink, run: prototype.run }
    const sourcesFor = (seed: number, count: number): RandomSource[] => randomSources(fc, seed, count)
    const intercept = this
    for (const name of ['generate', 'shrink', 'run'] as const) {
      Reflect.set(prototype, name, function (this: Property, ...args: unknown[]) {
        const { hooks } = intercept
        if (!hooks || intercept.#inside.getStore()) return Reflect.apply(methods[name], this, args)
        const intercepted: Intercepted = { property: this, methods, sourcesFor }
        return intercept.#inside.run(true, () => Reflect.apply(hooks[name], hooks, [intercepted, ...args]))
      })
    }
  }
}

/** Version 5 returns its samples as a promise, but has drawn them by then. */
function randomSources(fc: FastCheck, seed: number, numRuns: number): RandomSource[] {
  const sources: RandomSource[] = []
  const collector = {
    isAsync: () => false,
    generate: (random: RandomSource) => new fc.Value(sources.push(random.clone()), undefined),
    shrink: () => [],
    run: () => null,
  }
  fc.sample(collector, { seed, numRuns, examples: [], path: '', plugins: [], noGlobalPlugins: true })
  return sources
}
