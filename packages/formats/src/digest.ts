import { createHash } from 'node:crypto'

/** The start of a SHA-256 in hexadecimal, for names and keys that are stored. */
export const digest = (content: string | Buffer, length = 12): string =>
  createHash('sha256').update(content).digest('hex').slice(0, length)
