/** Why a replica did not get to fail as the user's run did, from what it printed and what its guard noted. */
import { conventions } from '@boildown/conventions'
import { type BlockedEffect, reasons } from '@boildown/protocol'
import type { ReplicaProcess } from './replica-process.ts'

/** The effect that the replica's error names, or else the first in a file of the user's, or else the first. */
export function likeliestBlocked(replica: ReplicaProcess): BlockedEffect | undefined {
  const effects = replica.blocked().filter((entry) => 'effect' in entry)
  const named = effects.find(({ effect }) => replica.lastError?.includes(effect))
  // A runner gets on without what it tries for itself, such as a count of the processors.
  const others = effects.filter(
    ({ file = '' }) =>
      !conventions.testLibraryFile.test(`node_modules/${file}`) && !conventions.bundlerFile.test(file),
  )
  return named ?? others.find(({ isOwn }) => isOwn) ?? others[0]
}

export function whyNotReached(replica: ReplicaProcess): string {
  const { lastError } = replica
  const fault = replica.blocked().find((entry) => 'fault' in entry)
  if (fault) return reasons.unguarded(fault.fault)
  const blocked = likeliestBlocked(replica)
  if (!blocked) return reasons.notReached(lastError)
  return reasons.blockedSetUp(blocked, lastError?.includes(blocked.effect) ? undefined : lastError)
}
