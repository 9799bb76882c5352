import { type AddressInfo, isIPv4, isIPv6 } from 'node:net'

/** A native TCP or UDP socket. */
export interface Handle {
  /** Fills in `out` and returns 0, or fails once the socket is closed. */
  getsockname(out: Partial<AddressInfo>): number
}

/** The ports that this thread has listened on, for one protocol. */
export class OwnServers {
  readonly #byPort = new Map<number, Handle[]>()

  add(handle: Handle): void {
    const { port } = addressOf(handle)
    if (port === undefined) return
    const stillOpen = this.#byPort.get(port)?.filter((other) => addressOf(other).port === port) ?? []
    this.#byPort.set(port, [...stillOpen, handle])
  }

  /**
   * Who would receive what is sent to an address. It is `nobody` for a server of ours that has closed,
   * or that listens on only one of the two addresses of `localhost`.
   */
  receiverAt(ip: string, port: number): 'us' | 'nobody' | 'stranger' {
    const bound = this.#byPort.get(port)?.map((handle) => addressOf(handle).address)
    if (bound?.some((address) => address !== undefined && reaches(ip, address))) return 'us'
    return bound && isThisHost(ip) ? 'nobody' : 'stranger'
  }
}

export function isThisHost(ip: string): boolean {
  const plain = unmapped(ip)
  return (isIPv4(plain) && plain.startsWith('127.')) || ['::1', '::', '0.0.0.0'].includes(plain)
}

export function formatAddress(ip: string, port: number): string {
  return isIPv6(ip) ? `[${ip}]:${port}` : `${ip}:${port}`
}

function reaches(ip: string, bound: string): boolean {
  const plain = unmapped(ip)
  if (bound === '::') return isThisHost(plain)
  if (bound === '0.0.0.0') return isThisHost(plain) && isIPv4(plain)
  return plain === unmapped(bound)
}

function unmapped(ip: string): string {
  return ip.replace(/^::ffff:/i, '')
}

function addressOf(handle: Handle): Partial<AddressInfo> {
  const address = {}
  handle.getsockname(address)
  return address
}
