import type { Gate, Search } from '../gate.ts'
import type { Node } from '../node.ts'
import { Corpus } from './corpus.ts'
import { linesThenCharacters } from './ddmin.ts'
import { gtr } from './gtr.ts'
import { hdd, oneByOne, type Preprocessing } from './hdd.ts'
import { perses } from './perses.ts'
import { type Template, type TemplateChoice, templatesFor } from './templates.ts'

export type PublishedAlgorithm = 'ddmin' | 'hdd' | 'hdd+' | 'hdd*' | 'gtr' | 'gtr*' | 'perses'

export interface Settings extends Preprocessing {
  readonly cache?: boolean | undefined
  readonly templates?: readonly TemplateChoice[] | undefined
  readonly examples?: Iterable<Node> | undefined
}

const ALGORITHMS: Record<PublishedAlgorithm, (gate: Gate, settings: Settings) => Search<void>> = {
  ddmin: linesThenCharacters,
  hdd: (gate, settings) => hdd(gate, settings),
  *'hdd+'(gate, settings) {
    yield* hdd(gate, settings)
    yield* untilUnchanged(gate, () => hdd(gate, settings, oneByOne))
  },
  'hdd*': (gate, settings) => untilUnchanged(gate, () => hdd(gate, settings)),
  gtr: (gate, settings) => gtr(gate, templatesOf(settings)),
  'gtr*'(gate, settings) {
    const templates = templatesOf(settings)
    return untilUnchanged(gate, () => gtr(gate, templates))
  },
  perses: (gate) => untilUnchanged(gate, () => perses(gate)),
}

/** The result is `gate.best`. On a stop the algorithm is abandoned, so no algorithm has to check for one. */
export function* reduceAsPublished(gate: Gate, name: PublishedAlgorithm, settings: Settings): Search<void> {
  if (settings.cache === false) gate.disableCache()
  const algorithm = gate.step(ALGORITHMS[name](gate, settings))
  for (let step = algorithm.next(); !step.done; ) {
    const answer = yield step.value
    if (answer === 'stop') return gate.stop()
    step = algorithm.next(answer)
  }
}

/** Repeats `round` to a fixed point, as HDD* and GTR* do: a deletion lower down may free a node higher up. */
function* untilUnchanged(gate: Gate, round: () => Search<void>): Search<void> {
  let before: number
  do {
    before = gate.accepted
    gate.reparse('syntax')
    yield* gate.step(round())
  } while (gate.accepted > before)
}

function templatesOf({ templates = [], examples = [] }: Settings): Template[] {
  return templatesFor(templates, new Corpus(examples))
}
