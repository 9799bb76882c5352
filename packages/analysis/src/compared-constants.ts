/** The constants that code compares a name with, as in `bill.state !== 'open'`. Random samples never hit these. */

/** For each name. */
export type Constants = [name: string, values: (string | number)[]][]

const MOST_PER_NAME = 6
const MOST_NAMES = 2000

// A test can load hundreds of files, which are too many to parse. A wrong match only costs a run.
const LITERAL = String.raw`'(?<single>[^'\\\n]{1,40})'|"(?<double>[^"\\\n]{1,40})"|(?<number>-?\d{1,9})(?![\w.])`
const COMPARISON = new RegExp(
  String.raw`(?<![\w$])(?:switch ?\([\w$.?]*?(?<subject>[\w$]+)\)|(?:(?<name>[\w$]+) ?[!=]==?|case) ?(?:${LITERAL}))`,
  'g',
)

export function comparedConstants(sources: string[]): Constants {
  const byName = new Map<string, Set<string | number>>()
  for (const source of sources) {
    let lastSubject: string | undefined
    for (const { groups = {} } of source.matchAll(COMPARISON)) {
      lastSubject = groups.subject ?? lastSubject
      const name = groups.name ?? lastSubject
      if (groups.subject || name === undefined) continue
      const value = groups.single ?? groups.double ?? Number(groups.number)
      byName.set(name, (byName.get(name) ?? new Set<string | number>()).add(value))
    }
  }
  return [...byName].slice(0, MOST_NAMES).map(([name, values]) => [name, [...values].slice(0, MOST_PER_NAME)])
}
