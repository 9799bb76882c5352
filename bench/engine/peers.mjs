// What other reducers reach. Their counts repeat and take an hour to measure, so they are kept in a file.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { measure, reference, sizeOf } from '../real-bugs.mjs'
import { cvise, hasCvise } from './cvise.mjs'

const FILE = join(import.meta.dirname, '..', 'bugs', 'peers.json')
const MOST_RUNS = 2000
/** Of all the candidates of one search. It bounds the time, and unlike a clock it repeats. */
const MOST_CHARACTERS = 20_000_000

export const PEERS = ['Shrink Ray', 'Picireny', 'C-Vise', 'ddmin', 'hdd*', 'perses']

const recorded = () => JSON.parse(readFileSync(FILE, 'utf8'))

/** By name, each as `{ size, runs, finished }`. */
export function peersOf({ id }) {
  return { 'Shrink Ray': reference[id]?.shrinkRay, Picireny: reference[id]?.picireny, ...recorded()[id] }
}

function published(bug, value, algorithm) {
  let characters = 0
  const { outcome, runs } = measure(bug, value, {
    algorithm,
    maxRuns: MOST_RUNS,
    onRun(trial) {
      characters += trial.text().length
    },
    isSpent: () => characters >= MOST_CHARACTERS,
  })
  return { size: sizeOf(outcome.inputs[0].value()), runs: runs.reduce, finished: outcome.complete }
}

/** Measures one of the peers that can be run here. C-Vise is passed over where it is not installed. */
export async function recordPeer(name, bug, value) {
  if (name === 'C-Vise' && !hasCvise()) return
  const result = name === 'C-Vise' ? await cvise(bug, value, MOST_RUNS) : published(bug, value, name)
  const all = recorded()
  all[bug.id] = { ...all[bug.id], [name]: result }
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`)
}
