const isTerminal = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY === true && process.env.TERM !== 'dumb'

const isDenial = (value: string | undefined): boolean => value === '0' || value === 'false'

export function wantsColor(): boolean {
  return isTerminal(process.stdout) && !process.env.NO_COLOR && !isDenial(process.env.FORCE_COLOR)
}

/** Some CI services give their jobs a terminal, and would log every redrawn line. */
export function wantsProgress(): boolean {
  return isTerminal(process.stderr) && (!process.env.CI || isDenial(process.env.CI))
}
