export type { FormatHints } from './detect.ts'
export { digest } from './digest.ts'
export type { Format, FormatNode } from './documents/custom.ts'
export type { Bnf } from './grammar/bnf.ts'
export { isTreeSitterGrammar, loadGrammar, requireMatch } from './grammar/load.ts'
export { Inputs } from './inputs.ts'
export { lazy, lazyModule } from './lazy.ts'
export { escapeRegExp } from './quote.ts'
export { repeatsIn } from './repeats.ts'
export {
  hasSecret,
  knownSecrets,
  maskSecrets,
  noteEnvFiles,
  noteVariables,
  type Variable,
} from './secrets/secrets.ts'
export { StandIns } from './secrets/stand-ins.ts'
export { sourceOfTree } from './syntax-trees/print.ts'
export { isRebuildable } from './values/classify.ts'
export type { Files } from './values/folder.ts'
export { placeOf } from './values/kept-from.ts'
export { exceededLimit } from './values/limits.ts'
export { markMade, sourceOfMade } from './values/made-objects.ts'
export { copyInto, copyValue, showValue, sizeOf } from './values/plain-values.ts'
