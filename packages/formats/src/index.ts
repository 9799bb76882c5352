export { Inputs } from './inputs.ts'
export { isRebuildable } from './values/classify.ts'
export { copyValue, showValue, sizeOf } from './values/plain-values.ts'
