// Guards the native sockets under `net`, `tls`, `http`, `http2`, `dgram`, `fetch` and `WebSocket`.
// There a host name is already an address, whichever agent or `lookup` option produced it.
import { Socket } from 'node:net'
import process from 'node:process'
import { identityOf, targetAt } from '@boildown/protocol'
import { callingFiles } from './blocked-log.ts'
import type { Interceptor } from './interceptor.ts'
import { binding, errorNumber, setImmediate } from './node.ts'
import { formatAddress, type Handle, OwnServers } from './own-servers.ts'
import type { Scratch } from './scratch.ts'

const MAX_SOCKET_PATH = 103
/** Windows has named pipes instead, and to look at one is to connect to it. */
const SOCKETS_ARE_FILES = process.platform !== 'win32'

type SendArgs = [
  request: { callback?(error: Error): void },
  chunks: unknown,
  count: number,
  port: number,
  ip: unknown,
]

/** Who asked for each connection. By the time that it has an address, the stack no longer says. */
const callers = new WeakMap<Socket, string[]>()

export function guardSockets(interceptor: Interceptor, scratch: Scratch): void {
  interceptor.intercept(Socket.prototype, 'connect', (proceed, args, socket: Socket) => {
    if (interceptor.phase !== 'search') callers.set(socket, callingFiles())
    return proceed(...args)
  })
  guardTcp(interceptor)
  guardPipes(interceptor, scratch)
  guardUdp(interceptor)
}

function guardTcp(interceptor: Interceptor): void {
  const tcp = prototypeOf('tcp_wrap', 'TCP')
  const servers = trackServers(interceptor, tcp, ['listen'])
  for (const name of ['connect', 'connect6']) {
    interceptor.intercept(tcp, name, (proceed, args: [object, string, number], handle: object) => {
      const [, ip, port] = args
      const receiver = servers.receiverAt(ip, port)
      if (receiver === 'us') return proceed(...args)
      if (receiver === 'nobody') return errorNumber('ECONNREFUSED')
      return failConnection(interceptor, handle, formatAddress(ip, port))
    })
  }
}

function guardPipes(interceptor: Interceptor, scratch: Scratch): void {
  const pipe = prototypeOf('pipe_wrap', 'Pipe')
  const bound = new Set<string>()
  interceptor.intercept(pipe, 'bind', (proceed, args: [string]) => {
    const status = proceed(...args)
    if (status !== 0) return status
    const [name] = args
    bound.add((SOCKETS_ARE_FILES && scratch.claim(name)?.identity) || name)
    return status
  })
  interceptor.intercept(pipe, 'connect', (proceed, args: [object, string], handle: object) => {
    const [, name] = args
    const file = SOCKETS_ARE_FILES ? targetAt(name) : undefined
    const key = file ? identityOf(file) : name
    if (bound.has(key) || (!file && isPlainPath(name))) return proceed(...args)
    return failConnection(interceptor, handle, file ? scratch.describe(name) : name)
  })
}

function guardUdp(interceptor: Interceptor): void {
  const udp = prototypeOf('udp_wrap', 'UDP')
  const sockets = trackServers(interceptor, udp, ['bind', 'bind6'])
  const refusal = (ip: string, port: number): Error | undefined =>
    sockets.receiverAt(ip, port) === 'us'
      ? undefined
      : interceptor.block(`sending to ${formatAddress(ip, port)}`)

  for (const name of ['connect', 'connect6']) {
    interceptor.intercept(udp, name, (proceed, args: [string, number]) =>
      refusal(args[0], args[1]) ? errorNumber('EACCES') : proceed(...args),
    )
  }
  for (const name of ['send', 'send6']) {
    interceptor.intercept(udp, name, (proceed, args: SendArgs) => {
      const [request, , , port, ip] = args
      // A connected socket passes no address, and was judged when it connected.
      const error = typeof ip === 'string' ? refusal(ip, port) : undefined
      if (!error) return proceed(...args)
      setImmediate(() => request.callback?.(error))
      return 0
    })
  }
  for (const name of ['addMembership', 'addSourceSpecificMembership']) {
    interceptor.forbid(udp, name, 'joining a multicast group')
  }
}

function trackServers(
  interceptor: Interceptor,
  prototype: object | undefined,
  methods: string[],
): OwnServers {
  const servers = new OwnServers()
  for (const name of methods) {
    interceptor.intercept(prototype, name, (proceed, args, handle: Handle) => {
      const status = proceed(...args)
      if (status === 0) servers.add(handle)
      interceptor.claims.ports++
      return status
    })
  }
  return servers
}

/** A native call can only return a number, so the error goes straight to the `net.Socket` behind it. */
function failConnection(interceptor: Interceptor, handle: object, address: string): number {
  const key = Object.getOwnPropertySymbols(handle).find((symbol) => symbol.description === 'owner_symbol')
  const socket: Socket | undefined = key && Reflect.get(handle, key)
  const error = interceptor.block(`connecting to ${address}`, socket && callers.get(socket))
  if (!socket) return errorNumber('EACCES')
  setImmediate(() => socket.destroy(error))
  return 0
}

/** Not an abstract socket, a named pipe or a path that gets cut short: those can answer with no file there. */
function isPlainPath(name: string): boolean {
  return !name.startsWith('\0') && SOCKETS_ARE_FILES && Buffer.byteLength(name) <= MAX_SOCKET_PATH
}

function prototypeOf(bindingName: string, className: string): object | undefined {
  return binding<Record<string, { prototype: object }>>(bindingName)[className]?.prototype
}
