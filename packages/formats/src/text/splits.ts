// The ways to cut a run of atoms into parts, from the coarsest to the finest.
import type { Atom } from './atoms.ts'

/** Says whether a part starts at an atom, given the last visible atom and the space between them. */
type Boundary = (atom: Atom, previous: Atom, space: string) => boolean

const SQL_VERB = /^(?:select|with|insert|update|delete|create|alter|drop|begin|set|pragma)$/i
const SQL_CLAUSE =
  /^(?:select|from|where|group|having|order|limit|union|except|intersect|values|set|returning|join|left|right|inner|cross|full)$/i
const SQL_JOIN_PREFIX = /^(?:left|right|inner|outer|cross|full)$/i
const SQL_CONNECTIVE = /^(?:and|or|when|else)$/i

/** SQL is laid out freely, so its semicolons and keywords say more than its lines do. */
function sqlBoundaries(text: string, atoms: readonly Atom[]): Boundary[] {
  const is = (pattern: RegExp, atom: Atom | undefined): boolean =>
    atom?.type === 'word' && pattern.test(text.slice(atom.start, atom.end))
  const first = atoms.find(({ type }) => type !== 'comment')
  if (!is(SQL_VERB, first) && !is(SQL_CLAUSE, first)) return []
  return [
    (_, previous) => previous.type === 'mark' && text[previous.start] === ';',
    (atom, previous) => is(SQL_CLAUSE, atom) && !is(SQL_JOIN_PREFIX, previous),
    // The keyword of a clause stands apart, so that the first item after it can go like any other.
    (_, previous) => previous === first && is(SQL_CLAUSE, first),
  ]
}

/** A line such as `[server]`, which heads a section of a TOML or INI file. */
function isSectionHeading(text: string, atom: Atom): boolean {
  return (
    atom.type === 'group' &&
    text[atom.start] === '[' &&
    columnOf(text, atom) === 0 &&
    /^\[+[\w."' -]+\]+[ \t]*(?:[#\r\n]|$)/.test(text.slice(atom.start, atom.end + 20))
  )
}

function indentOf(space: string): number {
  const lineStart = space.lastIndexOf('\n')
  return lineStart < 0 ? Number.POSITIVE_INFINITY : space.length - lineStart - 1
}

/** How far the line of `atom` is indented, when the atom is the first thing on it. */
function columnOf(text: string, atom: Atom): number {
  let start = atom.start
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return start === 0 || text[start - 1] === '\n' ? atom.start - start : Number.POSITIVE_INFINITY
}

function boundaries(text: string, atoms: readonly Atom[]): Boundary[] {
  const margin = atoms.reduce((least, atom) => Math.min(least, columnOf(text, atom)), Number.MAX_VALUE)
  const lastOf = (atom: Atom): string =>
    atom.type === 'quoted' || atom.type === 'entity' ? '' : text.charAt(atom.end - 1)
  let isHeading = true
  return [
    ...sqlBoundaries(text, atoms),
    (atom) => isSectionHeading(text, atom),
    (_, __, space) => indentOf(space) <= margin && space.indexOf('\n') < space.lastIndexOf('\n'),
    (_, __, space) => indentOf(space) <= margin,
    // A single block: its first line, and all that is indented under it.
    (_, __, space) => {
      const endsHeading = isHeading && space.includes('\n')
      if (endsHeading) isHeading = false
      return endsHeading
    },
    (atom, previous) => /[;}]/.test(lastOf(previous)) && atom.type !== 'mark',
    (_, previous) => lastOf(previous) === ',',
    (atom) => atom.type === 'word' && SQL_CONNECTIVE.test(text.slice(atom.start, atom.end)),
    (_, __, space) => space !== '',
    () => true,
  ]
}

/** The parts at the coarsest boundary that there is. `atoms` holds no space. */
export function split(text: string, atoms: readonly Atom[]): Atom[][] {
  for (const startsPart of boundaries(text, atoms)) {
    const parts: Atom[][] = []
    atoms.forEach((atom, index) => {
      const previous = atoms[index - 1]
      if (!previous || startsPart(atom, previous, text.slice(previous.end, atom.start))) parts.push([])
      parts.at(-1)?.push(atom)
    })
    if (parts.length > 1) return parts
  }
  return atoms.map((atom) => [atom])
}
