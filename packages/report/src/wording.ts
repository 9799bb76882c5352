/** `48,210`, whatever the locale. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`

export const shrinkage = (sizeBefore: number, size: number, runs: number, unit = 'character'): string =>
  `${grouped(sizeBefore)} → ${counted(size, unit)} in ${counted(runs, 'run')}`
