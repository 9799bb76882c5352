// Tells what an object is without running any of its code, whichever realm made it.
import { types } from 'node:util'
import type { Integrity, Shape } from './composite.ts'

const PLAIN_CLASSES =
  /^(?:Object|Array|Map|Set|Date|RegExp|ArrayBuffer|TypedArray|\w+\d+(?:Clamped)?Array|Buffer)$/
/** A `#field` as it is written, or as Babel, TypeScript, swc and esbuild compile it. */
const PRIVATE_STATE =
  /\.#[\w$]|^\s*#[\w$]+\s*[=;(]|_class_?private|__privateAdd|\b_\w+\.(?:set|add)\(this\b/im
/** Marks of DOM nodes, and of emitters such as streams and sockets, whose copy would not be live. */
const LIVE_MEMBERS = ['nodeType', 'addEventListener', 'emit']

interface PrototypeInfo {
  readonly isRebuildable: boolean
  readonly name: string | undefined
}

const prototypeInfos = new WeakMap<object, PrototypeInfo>()

export function ownValue(object: object, key: PropertyKey): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value
}

function inspectPrototype(prototype: object | null): PrototypeInfo {
  if (prototype === null) return { isRebuildable: true, name: undefined }
  if (types.isProxy(prototype)) return { isRebuildable: false, name: undefined }
  const known = prototypeInfos.get(prototype)
  if (known) return known
  const inherited = inspectPrototype(Object.getPrototypeOf(prototype))
  const maker = ownValue(prototype, 'constructor')
  const isClass = typeof maker === 'function' && !types.isProxy(maker)
  const name = isClass ? String(ownValue(maker, 'name') ?? '') : undefined
  const source = isClass ? Function.prototype.toString.call(maker) : ''
  const hidesState = source.endsWith('{ [native code] }')
    ? !PLAIN_CLASSES.test(name ?? '')
    : PRIVATE_STATE.test(source) || LIVE_MEMBERS.some((member) => Object.hasOwn(prototype, member))
  // Iterators and the like have a tag and no constructor.
  const isExotic = !isClass && Object.hasOwn(prototype, Symbol.toStringTag)
  // Node writes some of the web's classes in JavaScript, with streams and locks behind symbols.
  const tag = String(ownValue(prototype, Symbol.toStringTag) ?? '')
  const isOfPlatform = tag in globalThis && !PLAIN_CLASSES.test(tag)
  const info = {
    isRebuildable: inherited.isRebuildable && !hidesState && !isExotic && !isOfPlatform,
    name: name || inherited.name,
  }
  prototypeInfos.set(prototype, info)
  return info
}

function typeOf(object: object): Shape['type'] {
  if (Array.isArray(object)) return 'array'
  if (types.isMap(object)) return 'map'
  if (types.isSet(object)) return 'set'
  if (types.isDate(object)) return 'date'
  if (types.isRegExp(object)) return 'regexp'
  return types.isTypedArray(object) || types.isArrayBuffer(object) ? 'binary' : 'object'
}

function integrityOf(object: object): Integrity | undefined {
  if (Object.isExtensible(object)) return undefined
  return Object.isFrozen(object) ? 'freeze' : Object.isSealed(object) ? 'seal' : 'preventExtensions'
}

/** Undefined for what can only be kept by reference. */
export function shapeOf(object: object): Shape | undefined {
  if (typeof object === 'function' || types.isProxy(object) || types.isModuleNamespaceObject(object))
    return undefined
  const prototype: object | null = Object.getPrototypeOf(object)
  const { isRebuildable, name = 'null' } = inspectPrototype(prototype)
  if (!isRebuildable || object === globalThis) return undefined
  const type = typeOf(object)
  const className = name.toLowerCase() === type ? undefined : name
  const shape = { type, prototype, className, integrity: integrityOf(object) }
  if (type !== 'binary') return shape
  const tagged = types.isTypedArray(object) ? Uint8Array.prototype : ArrayBuffer.prototype
  return { ...shape, builtIn: Reflect.get(tagged, Symbol.toStringTag, object) }
}

/** False for what is only ever kept by reference: a function, a proxy, an object with private state. */
export function isRebuildable(value: unknown): boolean {
  if (typeof value === 'function' || typeof value === 'symbol') return false
  return typeof value !== 'object' || value === null || shapeOf(value) !== undefined
}

/** A stand-in for something that has no literal. */
export function describe(value: object | symbol): string {
  if (typeof value === 'symbol') {
    const { description = '' } = value
    if (description.startsWith('Symbol.')) return description
    return `Symbol${Symbol.keyFor(value) === undefined ? '' : '.for'}(${JSON.stringify(description)})`
  }
  if (types.isProxy(value)) return '/* Proxy */ {}'
  if (typeof value === 'function') return `/* ${ownValue(value, 'name') || 'function'} */ () => {}`
  const { name = 'Object' } = inspectPrototype(Object.getPrototypeOf(value))
  const message = types.isNativeError(value) ? ownValue(value, 'message') : undefined
  return typeof message === 'string' ? `new ${name}(${JSON.stringify(message)})` : `/* ${name} */ {}`
}
