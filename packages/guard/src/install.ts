import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { isMainThread } from 'node:worker_threads'
import { nativePath } from '@boildown/paths'
import { attempt, type GuardSettings, type ReplicaFiles } from '@boildown/protocol'
import { guardAddons } from './addons.ts'
import type { BlockedLog } from './blocked-log.ts'
import { Copies } from './copies.ts'
import { guardDns } from './dns.ts'
import { guardFiles } from './files.ts'
import type { Guard } from './guard.ts'
import { Interceptor } from './interceptor.ts'
import { guardNativeWriters } from './native-writers.ts'
import { guardProcesses } from './processes.ts'
import { Scratch } from './scratch.ts'
import { guardSockets } from './sockets.ts'
import { guardThreads } from './threads.ts'

/** Blocks side effects in this thread for good. Throws if this Node lacks a function that must be covered. */
export function installGuard(settings: GuardSettings, files: ReplicaFiles, log: BlockedLog): Guard {
  const interceptor = new Interceptor(log)
  const scratch = new Scratch(interceptor, settings.root, [...settings.writable, files.copies], files.journal)
  const scriptFolders = new Set<string>()
  guardFiles(interceptor, scratch, new Copies(interceptor, scratch, files.copies))
  guardNativeWriters(interceptor, scratch)
  guardAddons(interceptor, scratch, settings.trustedAddons)
  guardProcesses(interceptor, files.guard, scriptFolders)
  guardThreads(interceptor, files.guard)
  guardSockets(interceptor, scratch)
  guardDns(interceptor)
  syncBuiltinESMExports()
  if (isMainThread) checkFileGuard(interceptor, files)
  const { enter, takeBlocked, exempt, claims } = interceptor
  enter('set-up')
  return {
    enter,
    takeBlocked,
    exempt,
    claims,
    allowScriptsIn: (folder) => void scriptFolders.add(nativePath(folder)),
  }
}

/** Node moves parts of `fs` into new native functions from time to time, and those would have no rule. */
function checkFileGuard(interceptor: Interceptor, { canary, guardSettings }: ReplicaFiles): void {
  const changes: Record<string, () => void> = {
    writeFileSync: () => fs.writeFileSync(canary, ''),
    appendFileSync: () => fs.appendFileSync(canary, Buffer.alloc(0)),
    truncateSync: () => fs.truncateSync(canary),
    cpSync: () => fs.cpSync(guardSettings, canary),
    rmSync: () => fs.rmSync(canary),
  }
  for (const [name, change] of Object.entries(changes)) {
    attempt(change)
    if (interceptor.takeBlocked().length === 0) throw new Error(`fs.${name} gets past it`)
  }
}
