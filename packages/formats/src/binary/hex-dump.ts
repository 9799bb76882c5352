const ROW = 16

/** Rows of offset, bytes and their text. A string among the bytes is a pattern's hole, and is shown as it is. */
export function hexDump(items: readonly (number | string)[]): string {
  const cells = items.map((item) => (typeof item === 'string' ? item : item.toString(16).padStart(2, '0')))
  const hasHoles = items.some((item) => typeof item === 'string')
  const rows: string[] = []
  for (let at = 0; at < items.length; at += ROW) {
    const hex = cells.slice(at, at + ROW).join(' ')
    const text = String.fromCharCode(...items.slice(at, at + ROW).map(Number)).replace(/[^!-~]/g, '.')
    if (hasHoles) rows.push(hex)
    else if (items.length <= ROW) rows.push(`${hex}  |${text}|`)
    else rows.push(`${at.toString(16).padStart(4, '0')}  ${hex.padEnd(3 * ROW - 1)}  |${text}|`)
  }
  return rows.join('\n')
}
