export { Agent } from './agent.ts'
export type { RunnerPort, TestLoop } from './runner-port.ts'
export { resolveDeleted, serveSources } from './sources.ts'
export { runReplica, type StartedRunner } from './start.ts'
