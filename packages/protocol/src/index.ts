export { Channel } from './channel.ts'
export { type LoadedFile, loadedListIn, readLoaded } from './loaded-files.ts'
export {
  type Assignment,
  type BaselineReply,
  type BaselineRequest,
  type BaselineRun,
  type BaselineSetup,
  type Counterexample,
  type Finding,
  type KeyedVerdictLog,
  LAUNCH_VARIABLE,
  type Launch,
  type Memory,
  type Message,
  type Notice,
  type Notices,
  type Parking,
  REPLICA_GRACE_MS,
  type RedTest,
  type Request,
  type ReusableState,
  readLaunch,
  type SmallerRun,
  type Sources,
  type Start,
  type Task,
  type TaskEnd,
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
  asOnDisk,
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
