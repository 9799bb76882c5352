import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { deserialize, serialize } from 'node:v8'
import type { Message, Notices, Reply, RequestName } from './messages.ts'

/** Messages over a socket, each a length and then its content. V8's format keeps `undefined`, `NaN` and bigints. */
export class Channel {
  readonly #socket: Socket
  readonly #chunks: AsyncIterator<Buffer>
  #buffered: Buffer = Buffer.alloc(0)

  constructor(socket: Socket) {
    // An error reaches the reader too.
    this.#socket = socket.on('error', () => undefined)
    this.#chunks = socket[Symbol.asyncIterator]()
  }

  static async open(path: string): Promise<Channel> {
    const socket = connect(path)
    await once(socket, 'connect')
    return new Channel(socket)
  }

  send(message: unknown): void {
    const content = serialize(message)
    const length = Buffer.alloc(4)
    length.writeUInt32BE(content.length)
    this.#socket.write(Buffer.concat([length, content]))
  }

  /** Waits until all that was sent has left this process. */
  async flush(): Promise<void> {
    if (this.isClosed) throw new Error('the connection closed')
    if (this.#socket.writableLength > 0) await new Promise((resolve) => this.#socket.write('', resolve))
  }

  get isClosed(): boolean {
    return this.#socket.destroyed
  }

  close(): void {
    this.#socket.destroy()
  }

  /** Rejects when the other side has gone. */
  async receive<T>(): Promise<T> {
    return deserialize(await this.#take((await this.#take(4)).readUInt32BE()))
  }

  async *untilClosed<T>(): AsyncGenerator<T> {
    try {
      for (;;) yield await this.receive<T>()
    } catch (error) {
      if (!this.isClosed) throw error
    }
  }

  request<Name extends RequestName>(name: Name, message: Message<Name>): Promise<Reply<Name>> {
    this.send({ name, message })
    return this.receive()
  }

  notify<Name extends keyof Notices>(notice: Name, message: Notices[Name]): void {
    this.send({ notice, message })
  }

  async #take(length: number): Promise<Buffer> {
    const parts = [this.#buffered]
    for (let have = this.#buffered.length; have < length; ) {
      const { done, value } = await this.#chunks.next()
      if (done) throw new Error('the connection closed')
      parts.push(value)
      have += value.length
    }
    const all = parts.length > 1 ? Buffer.concat(parts) : this.#buffered
    this.#buffered = all.subarray(length)
    return all.subarray(0, length)
  }
}
