/** A command that runs some tests and no others. It means the same to every shell. */
import { hasSecret } from '@boildown/formats'
import { relativePath } from '@boildown/paths'
import type { RanFile } from '../red-file.ts'

export type RanPart = Pick<RanFile, 'testFile' | 'ran' | 'order' | 'milliseconds'>

const isPlain = (word: string): boolean => /^[\p{L}\d_@+=:,./-]+$/u.test(word)
/** Inside double quotes, one shell or another would still read these. */
const isSafeInQuotes = (word: string): boolean => !/["`\\%!\p{C}]|\$(?![|)]|$)/u.test(word)

/** `parts` are the files in order, each with the ids of its tests to run. Undefined where a path cannot be quoted. */
export function commandFor(file: RanFile, parts: [RanPart, string[]][]): string | undefined {
  const all = parts.flatMap(([{ ran }]) => ran)
  // A pattern would keep enough of a secret, and no longer be masked.
  if (parts.some(([{ ran }, ids]) => ran.some(({ id, name }) => ids.includes(id) && hasSecret(name))))
    return undefined
  const patterns = parts.flatMap(([{ ran }, ids]) =>
    ran
      .filter(({ id }) => ids.includes(id))
      .map(({ name }) =>
        patternFor(
          name,
          all.map((each) => each.name),
        ),
      ),
  )
  const paths = parts.map(([{ testFile }]) => relativePath(process.cwd(), testFile))
  // Under Yarn's Plug'n'Play there is no node_modules, so npx would fetch another copy of the runner.
  const launcher = process.versions.pnp === undefined ? 'npx' : 'yarn'
  const words = [launcher, ...file.command(paths), '-t', patterns.join('|')]
  return words.every(isSafeInQuotes)
    ? words.map((word) => (isPlain(word) ? word : `"${word}"`)).join(' ')
    : undefined
}

/** The test's own title where no other name holds it. Runners join a name's titles with a space or with ` > `. */
function patternFor(name: string, all: string[]): string {
  const titles = name
    .split(' > ')
    .map((title) => title.replace(/[^\p{L}\d _,:'-]|^-/gu, (mark) => '.'.repeat(mark.length)))
  const isUnique = (pattern: string): boolean =>
    all.every((other) => other === name || !new RegExp(pattern, 'i').test(other))
  const own = titles.at(-1) ?? ''
  return [own, `${own}$`].find((each) => own !== '' && isUnique(each)) ?? `^${titles.join('[ >]+')}$`
}
