const ESCAPES: Readonly<Record<string, string>> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '\\': '\\\\',
  ' ': ' ',
}

/** A string literal in which nothing is invisible. */
export function quote(text: string, mark = text.includes("'") && !text.includes('"') ? '"' : "'"): string {
  const escaped = text.replace(/[\p{C}\p{Z}\\]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16)
    return ESCAPES[character] ?? (hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, '0')}`)
  })
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark
}

export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(text)
}

/** The source of a regular expression that matches exactly `text`. */
export const escapeRegExp = (text: string): string => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
