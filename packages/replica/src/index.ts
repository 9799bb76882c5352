export { Agent } from './agent.ts'
export { resolveDeleted, serveOldFiles } from './old-files.ts'
export { dieWithParent } from './orphan-watch.ts'
export type { RunnerPort, TestLoop } from './runner-port.ts'
