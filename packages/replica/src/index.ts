export { Agent } from './agent.ts'
export { resolveDeleted, serveOldFiles } from './old-files.ts'
export type { RunnerPort, TestLoop } from './runner-port.ts'
export { runReplica } from './start.ts'
