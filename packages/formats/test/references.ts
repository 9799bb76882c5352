// Independent parsers, each of which throws on a text that is not well formed.
import { parse as parseCsv } from 'csv-parse/sync'
import { parse as parseCss } from 'postcss'
import { SaxesParser } from 'saxes'
import { parseAllDocuments } from 'yaml'

export const css = (text) => parseCss(text.replace(/^\uFEFF/, ''))

export const csv = (text, options = {}) =>
  parseCsv(text, { bom: true, skip_empty_lines: true, record_delimiter: ['\r\n', '\n', '\r'], ...options })

export const jsonLines = (text) => (text.match(/\S.*/g) ?? []).map((line) => JSON.parse(line))

export function yaml(text) {
  return parseAllDocuments(text.replace(/\r\n?/g, '\n'), { logLevel: 'error' }).map((document) => {
    if (document.errors[0]) throw document.errors[0]
    return document.toJS()
  })
}

/** Gives the opening tags. */
export function xml(text) {
  const tags = []
  const parser = new SaxesParser()
  parser.on('opentag', (tag) => tags.push(tag))
  parser.write(text).close()
  return tags
}
