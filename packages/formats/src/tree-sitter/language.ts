import type { Granularity } from '@boildown/core'
import { debugError } from '@boildown/debug'
import { readCode } from '../text/code.ts'
import type { Language, Span } from '../text/language.ts'
import { plainText } from '../text/plain.ts'
import { type Dialect, GRAMMARS, type KnownGrammar } from './grammars.ts'
import { isName, leavesOf } from './nodes.ts'
import { loadParser, type Parse, RUNTIME } from './runtime.ts'
import { readTree } from './spans.ts'

export const installAdvice = (grammar: string): string =>
  `npm install --save-dev --ignore-scripts ${RUNTIME}@latest${grammar.endsWith('.wasm') ? '' : ` ${grammar}`}`

/** In characters. Around an error the parser's guesses change with every edit, which in a small text is all of it. */
const LARGEST_UNCHECKED = 2000

/** A valid program may have errors here, since no grammar knows its macros. An edit may not add to them. */
export function treeSitterLanguage(
  original: string,
  parse: Parse,
  dialect: Dialect,
  extension = 'txt',
): Language {
  const isLenient = parse(original).errors > 0
  function read(text: string, granularity: Granularity): Span {
    if (granularity === 'syntax') return readTree(text, parse, dialect)
    // Indentation and line ends mean something in many of these languages.
    if (granularity === 'layout') return plainText().read(text, granularity)
    return readCode(text, granularity, () => {
      const leaves = leavesOf(parse(text).root)
      // A keyword needs all its letters, and a name is shortened everywhere at once.
      return granularity === 'characters' ? leaves.filter((leaf) => leaf.isNamed && !isName(leaf)) : leaves
    })
  }
  return {
    extension,
    isLenient,
    accepts: (text) => isLenient || parse(text).errors === 0,
    read(text, granularity) {
      const { errors } = parse(text)
      const isUnchecked = errors > 0 && text.length <= LARGEST_UNCHECKED
      return {
        ...read(text, granularity),
        accepts: (edited) => isUnchecked || parse(edited).errors <= errors,
      }
    },
  }
}

/** The language that a format or an extension names. Without its packages it is plain text, which says so. */
export function namedLanguage(text: string, name: string): Language | undefined {
  const extension = (Object.hasOwn(GRAMMARS, name) && GRAMMARS[name]?.extensions[0]) || name
  const grammars = Object.values(GRAMMARS).filter(({ extensions }) => extensions.includes(extension))
  const [first] = grammars
  if (!first) return undefined
  const found = bestOf(grammars, text)
  if (found) return treeSitterLanguage(text, found.parse, found.grammar, extension)
  const caveat = `To reduce ${first.title} by its syntax, run: ${installAdvice(first.package)}`
  return { ...plainText(extension), caveat }
}

/** The installed language that `text` shows signs of, and has no error in. */
export function guessedLanguage(text: string): Language | undefined {
  const likely = Object.values(GRAMMARS).filter(({ sign }) => sign?.test(text))
  const found = bestOf(likely, text)
  if (found?.errors !== 0) return undefined
  return treeSitterLanguage(text, found.parse, found.grammar, found.grammar.extensions[0])
}

interface Fit {
  readonly grammar: KnownGrammar
  readonly parse: Parse
  readonly errors: number
}

function bestOf(grammars: readonly KnownGrammar[], text: string): Fit | undefined {
  let best: Fit | undefined
  for (const grammar of grammars) {
    if (best?.errors === 0) break
    try {
      const parse = loadParser(grammar.package, '')
      const errors = parse?.(text).errors ?? Infinity
      if (parse && errors < (best?.errors ?? Infinity)) best = { grammar, parse, errors }
    } catch (error) {
      // The project may have an old version for purposes of its own.
      debugError(`loading ${grammar.package}`, error)
    }
  }
  return best
}
