// Guards the native sockets under `net`, `tls`, `http`, `http2`, `dgram`, `fetch` and `WebSocket`.
// There a host name is already an address, whichever agent or `lookup` option produced it.
import type { Socket } from 'node:net'
import { identityOf, targetAt } from '@boildown/protocol'
import type { Gate } from './gate.ts'
import { binding, errno, realProcess, setImmediate } from './node.ts'
import { formatAddress, type Handle, OwnServers } from './own-servers.ts'
import type { Scratch } from './scratch.ts'

const MAX_SOCKET_PATH = 103

type SendArgs = [
  request: { callback?(error: Error): void },
  chunks: unknown,
  count: number,
  port: number,
  ip: unknown,
]

export function guardSockets(gate: Gate, scratch: Scratch): void {
  guardTcp(gate)
  guardPipes(gate, scratch)
  guardUdp(gate)
}

function guardTcp(gate: Gate): void {
  const tcp = prototypeOf('tcp_wrap', 'TCP')
  const servers = trackServers(gate, tcp, ['listen'])
  for (const name of ['connect', 'connect6']) {
    gate.intercept(tcp, name, (proceed, args: [object, string, number], handle: object) => {
      const [, ip, port] = args
      const receiver = servers.receiverAt(ip, port)
      if (receiver === 'us') return proceed(...args)
      if (receiver === 'nobody') return errno.UV_ECONNREFUSED
      return failConnection(handle, gate.block(`connecting to ${formatAddress(ip, port)}`))
    })
  }
}

function guardPipes(gate: Gate, scratch: Scratch): void {
  const pipe = prototypeOf('pipe_wrap', 'Pipe')
  const bound = new Set<string>()
  gate.intercept(pipe, 'bind', (proceed, args: [string]) => {
    const status = proceed(...args)
    if (status !== 0) return status
    const [name] = args
    bound.add(scratch.claim(name)?.identity ?? name)
    return status
  })
  gate.intercept(pipe, 'connect', (proceed, args: [object, string], handle: object) => {
    const [, name] = args
    const file = targetAt(name)
    const key = file ? identityOf(file) : name
    if (bound.has(key) || (!file && isPlainPath(name))) return proceed(...args)
    return failConnection(handle, gate.block(`connecting to ${file ? scratch.describe(name) : name}`))
  })
}

function guardUdp(gate: Gate): void {
  const udp = prototypeOf('udp_wrap', 'UDP')
  const sockets = trackServers(gate, udp, ['bind', 'bind6'])
  const refusal = (ip: string, port: number): Error | undefined =>
    sockets.receiverAt(ip, port) === 'us' ? undefined : gate.block(`sending to ${formatAddress(ip, port)}`)

  for (const name of ['connect', 'connect6']) {
    gate.intercept(udp, name, (proceed, args: [string, number]) =>
      refusal(args[0], args[1]) ? errno.UV_EACCES : proceed(...args),
    )
  }
  for (const name of ['send', 'send6']) {
    gate.intercept(udp, name, (proceed, args: SendArgs) => {
      const [request, , , port, ip] = args
      // A connected socket passes no address, and was judged when it connected.
      const error = typeof ip === 'string' ? refusal(ip, port) : undefined
      if (!error) return proceed(...args)
      setImmediate(() => request.callback?.(error))
      return 0
    })
  }
  for (const name of ['addMembership', 'addSourceSpecificMembership']) {
    gate.forbid(udp, name, 'joining a multicast group')
  }
}

function trackServers(gate: Gate, prototype: object | undefined, methods: string[]): OwnServers {
  const servers = new OwnServers()
  for (const name of methods) {
    gate.intercept(prototype, name, (proceed, args, handle: Handle) => {
      const status = proceed(...args)
      if (status === 0) servers.add(handle)
      return status
    })
  }
  return servers
}

/** A native call can only return a number, so the error goes straight to the `net.Socket` behind it. */
function failConnection(handle: object, error: Error): number {
  const key = Object.getOwnPropertySymbols(handle).find((symbol) => symbol.description === 'owner_symbol')
  const socket: Socket | undefined = key && Reflect.get(handle, key)
  if (!socket) return errno.UV_EACCES
  setImmediate(() => socket.destroy(error))
  return 0
}

/** Not an abstract socket, a named pipe or a path that gets cut short: those can answer with no file there. */
function isPlainPath(name: string): boolean {
  return (
    !name.startsWith('\0') && realProcess.platform !== 'win32' && Buffer.byteLength(name) <= MAX_SOCKET_PATH
  )
}

function prototypeOf(bindingName: string, className: string): object | undefined {
  return binding<Record<string, { prototype: object }>>(bindingName)[className]?.prototype
}
