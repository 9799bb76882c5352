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

/** The result is `gate.best`. A stop abandons the algorithm where it is, so none has to look for one. */
export function* reduceAsPublished(gate: Gate, name: PublishedAlgorithm, settings: Settings): Search<void> {
  gate.isForgetful = settings.cache === false
  const algorithm = gate.step(ALGORITHMS[name](gate, settings))
  for (let step = algorithm.next(); !step.done; ) {
    const answer = yield step.value
    if (answer === 'stop') {
      gate.stopped = true
      return
    }
    step = algorithm.next(answer)
  }
}

/** The star of HDD* and GTR*: a gain further down may have freed a node further up. */
function* untilUnchanged(gate: Gate, round: () => Search<void>): Search<void> {
  let before: number
  do {
    before = gate.accepted
    gate.reread('syntax')
    yield* gate.step(round())
  } while (gate.accepted > before)
}

function templatesOf({ templates = [], examples = [] }: Settings): Template[] {
  return templatesFor(templates, new Corpus(examples))
}
