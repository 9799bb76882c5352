import type { Databases } from './databases.ts'
import type { Interceptor } from './interceptor.ts'

/** Throws, or lets a native call go on. It may change the arguments. */
// biome-ignore lint/suspicious/noExplicitAny: each check knows the arguments of its own function
export type Check = (databases: Databases, args: any[], exports: any) => void

/** By the name of a function, of a class (for its constructor), or `Class.method`. */
export type Checks = Record<string, Check>

type Native = Record<string, unknown>
type Callable = (this: unknown, ...args: unknown[]) => unknown

/** A native module's exports with the checks in front. Throws if one of the functions is missing. */
export function withChecks(
  native: Native,
  checks: Checks,
  databases: Databases,
  interceptor: Interceptor,
): Native {
  const exports = writable(native)
  const check = (name: string, args: unknown[]): void => {
    if (!interceptor.isExempt) checks[name]?.(databases, args, exports)
  }
  const checked = (name: string, original: unknown): Callable => {
    if (typeof original !== 'function') throw new Error(`it cannot cover the function ${name}`)
    return function (...args) {
      check(name, args)
      return original.apply(this, args)
    }
  }
  const names = Object.keys(checks)
  for (const owner of new Set(names.map((name) => name.replace(/\..*/, '')))) {
    const original = exports[owner]
    exports[owner] = checked(owner, original)
    if (!/^[A-Z]/.test(owner)) continue
    // A subclass, because the methods of a native class often cannot be replaced.
    class Checked extends (original as new (...args: unknown[]) => object) {
      constructor(...args: unknown[]) {
        check(owner, args)
        super(...args)
      }
    }
    for (const name of names.filter((each) => each.startsWith(`${owner}.`))) {
      const method = name.slice(owner.length + 1)
      const value = checked(name, Reflect.get(Checked.prototype, method))
      Object.defineProperty(Checked.prototype, method, { value, writable: true, configurable: true })
    }
    exports[owner] = Object.defineProperty(Checked, 'name', { value: owner })
  }
  return exports
}

/** Some add-ons export read-only functions, which also need the original object as `this`. */
function writable(native: Native): Native {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(native))
  if (!properties.some(([, { value, writable }]) => typeof value === 'function' && !writable)) return native
  return Object.fromEntries(
    properties.map(([name, { value }]) => [
      name,
      typeof value === 'function' ? value.bind(native) : native[name],
    ]),
  )
}

export const opensFirst: Check = (databases, [location]) => databases.openNamed(location)
export const runsFirst: Check = (databases, [sql]) => databases.run(sql)
export const loadsExtension: Check = (databases) => databases.forbid('loading a database extension')
