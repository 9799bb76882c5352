import type { PublishedAlgorithm, TemplateChoice } from '@boildown/core'
import { flag, isText, oneOf, type Rules, rule } from './option-rules.ts'

export type Algorithm = 'auto' | PublishedAlgorithm

/** The papers' own settings. An algorithm ignores those that are not for it. */
export interface Tuning {
  /** HDD: treat a chain of only children as one node. Default: true. */
  squeeze?: boolean
  /** HDD: keep tokens that cannot be removed out of the search. Default: true. */
  hideTokens?: boolean
  /** Any published algorithm: never run the same content twice. Default: true. */
  cache?: boolean
  /** GTR: the paths of example files, or of folders of them, from which to learn what is worth trying. */
  corpus?: string | readonly string[]
  /** GTR: the templates, in order. A list that names neither `delete` nor `substitute` is added to both. */
  templates?: readonly TemplateChoice[]
  /** DDSET: how many samples must fail before a part becomes a hole. Default: 5. The paper's is 100. */
  samples?: number
  /** GReduce: remove a generator's loop iterations and selections level by level, or as one list. Default: `tree`. */
  trace?: 'tree' | 'sequence'
  /** GReduce: what to do when the choices that are left no longer fit the generator. Default: `re-align`. */
  alignment?: 'halt' | 'bypass' | 're-align'
}

export const algorithmRule = oneOf('auto', 'ddmin', 'hdd', 'hdd+', 'hdd*', 'gtr', 'gtr*', 'perses')

const builtInTemplate = oneOf('delete', 'substitute')

export const tuningRules: Rules<Tuning> = {
  squeeze: flag,
  hideTokens: flag,
  cache: flag,
  samples: rule('a whole number, 1 or more', (value) => Number.isInteger(value) && Number(value) >= 1),
  trace: oneOf('tree', 'sequence'),
  alignment: oneOf('halt', 'bypass', 're-align'),
  corpus: rule('the path of a file or folder, or a list of them', (value) => [value].flat().every(isText)),
  templates: rule(
    "a list of functions, 'delete' or 'substitute'",
    (value) =>
      Array.isArray(value) &&
      value.every((each) => typeof each === 'function' || builtInTemplate.accepts(each)),
  ),
}
