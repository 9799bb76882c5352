export { ddmin } from './algorithms/ddmin.ts'
export type { PublishedAlgorithm } from './algorithms/published.ts'
export type { TemplateChoice } from './algorithms/templates.ts'
export type { Proposals, Try } from './gate.ts'
export { type Answer, Gate, type PassStatistics, type Question, type Search } from './gate.ts'
export { combineHashes, hashText } from './hash.ts'
export { type KnownCause, patternOf } from './known-cause.ts'
export type {
  Column,
  Control,
  Granularity,
  Hole,
  HoleSearch,
  Node,
  Segment,
  Segmentation,
  Surroundings,
  Template,
  Value,
  Variable,
} from './node.ts'
export { isSmaller, type Objection, type Verdict } from './node.ts'
export type { CheckedPattern } from './patterns/check.ts'
export type { SamplingName } from './patterns/sampling.ts'
export type { StoredHoleSite } from './patterns/stored-hole-site.ts'
export { Random } from './random.ts'
export { conclude, type SearchResult, search } from './search.ts'
export * from './tree.ts'
export { usageError, usersMistake } from './usage-error.ts'
