export { Channel } from './channel.ts'
export {
  type BaselineReply,
  type Counterexample,
  type Finding,
  JOB_VARIABLE,
  type Job,
  type Legacy,
  type Memo,
  type Message,
  type OldFiles,
  type OldQuestion,
  type OldReply,
  type RedTest,
  type Request,
  readJob,
  type Setting,
  type Start,
} from './messages.ts'
export * as reasons from './reasons.ts'
export {
  type Blocked,
  type BlockedEffect,
  type GuardSettings,
  type ReplicaFiles,
  replicaFiles,
  withPreload,
} from './replica-files.ts'
export { type Entry, identityOf, Journal, versionOf } from './scratch/journal.ts'
export {
  entryAt,
  followLinks,
  isWithin,
  locate,
  missingParents,
  type Path,
  suffixesIn,
  targetAt,
  textOf,
} from './scratch/paths.ts'
export {
  attempt,
  closeSync,
  constants,
  copyFileSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  writeSync,
} from './scratch/real-fs.ts'
