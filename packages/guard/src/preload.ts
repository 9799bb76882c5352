/** The first code in every process and thread of a replica. A copy of it runs from the replica's folder. */
import { readFileSync } from 'node:fs'
import { type GuardSettings, replicaFiles } from '@boildown/protocol'
import { BlockedLog } from './blocked-log.ts'
import { GUARD } from './guard.ts'
import { installGuard } from './install.ts'

const files = replicaFiles(import.meta.dirname)
const settings: GuardSettings = JSON.parse(readFileSync(files.guardSettings, 'utf8'))
const log = new BlockedLog(files.blocked, settings.root)
try {
  Object.defineProperty(globalThis, GUARD, { value: installGuard(settings, files, log) })
} catch (error) {
  log.noteFault(error)
  throw error
}
