export { Inputs, sizeOf } from './inputs.ts'
export { copyValue } from './values/build.ts'
export { isRebuildable } from './values/classify.ts'
export { showValue } from './values/show.ts'
