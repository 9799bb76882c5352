export { failedTest, type RedFile, type RunnerFailure } from './red-file.ts'
export { type Host, Supervisor } from './supervisor.ts'
export { unsupported } from './unsupported.ts'
