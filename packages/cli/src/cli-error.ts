import { getSystemErrorMap } from 'node:util'

/** Scripts rely on these. Node itself exits with 1 on a fault. */
export const exitStatuses = {
  usage: 2,
  file: 3,
  command: 4,
  'no-failure': 5,
  'fails-on-empty': 6,
  flaky: 7,
  interrupted: 130,
}

/** A reason to give no result, in words for the user. */
export class CliError extends Error {
  readonly reason: keyof typeof exitStatuses

  constructor(reason: CliError['reason'], message: string) {
    super(message)
    this.reason = reason
  }
}

/** `no such file or directory`, without the system call and the path that Node's message has. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}
