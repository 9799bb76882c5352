export type { PublishedAlgorithm } from './algorithms/published.ts'
export type { TemplateChoice } from './algorithms/templates.ts'
export type { Proposals, Try } from './gate.ts'
export { type Answer, Gate, type PassStatistics, type Question, type Search, type Verdict } from './gate.ts'
export { combineHashes, hashText } from './hash.ts'
export type { Hole, HoleSearch, Surroundings } from './hole.ts'
export { type KnownCause, patternOf } from './known-cause.ts'
export type { Granularity, Node } from './node.ts'
export { isSmaller } from './node.ts'
export type { CheckedPattern } from './patterns/check.ts'
export type { StoredHoleSite } from './patterns/sketch.ts'
export { Random } from './random.ts'
export { conclude, type SearchResult, search } from './search.ts'
export {
  applyEdits,
  type Edit,
  fold,
  isWellFormed,
  nodeAt,
  type Path,
  walk,
  withChangedChildren,
} from './tree.ts'
