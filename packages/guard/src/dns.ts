import { isIP } from 'node:net'
import type { Interceptor } from './interceptor.ts'
import { binding, builtin, setImmediate } from './node.ts'
import { isThisHost } from './own-servers.ts'

/** Has `callback` when it comes from `dns`, and `reject` when it comes from `dns/promises`. */
interface Request {
  callback?(error: Error): void
  reject?(error: Error): void
}

export function guardDns(interceptor: Interceptor): void {
  const native = binding<{ ChannelWrap: { prototype: object } }>('cares_wrap')
  const resolver = native.ChannelWrap.prototype
  const block = (name: string): Error => interceptor.block(`looking up ${name}`)

  const guardRequest = (owner: object, method: string, isLocal: (name: string) => boolean): void =>
    interceptor.intercept(owner, method, (proceed, args: [Request, string]) => {
      const [request, name] = args
      if (isLocal(name)) return proceed(...args)
      const error = block(name)
      setImmediate(() => (request.callback ? request.callback(error) : request.reject?.(error)))
      return 0
    })

  for (const method of Object.getOwnPropertyNames(resolver)) {
    if (/^query|^getHostByAddr$/.test(method)) guardRequest(resolver, method, () => false)
  }

  for (const [nativeName, publicName, isLocal] of [
    ['getaddrinfo', 'lookup', needsNoNameServer],
    ['getnameinfo', 'lookupService', isThisHost],
  ] as const) {
    guardRequest(native, nativeName, isLocal)
    // This module keeps its own references to the two native functions.
    interceptor.intercept(builtin<object>('dns/promises'), publicName, (proceed, args: [string]) =>
      typeof args[0] !== 'string' || isLocal(args[0]) ? proceed(...args) : Promise.reject(block(args[0])),
    )
  }
}

function needsNoNameServer(name: string): boolean {
  return name === '' || name.toLowerCase() === 'localhost' || isIP(name) !== 0
}
