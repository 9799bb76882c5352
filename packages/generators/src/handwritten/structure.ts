// Finds a generator's calls and loops from where its draws were made.
import { Choice, type Facts, NO_RANGE } from '../choice.ts'
import { type CallSite, functionOf } from './call-path.ts'

export interface Draw {
  readonly path: readonly CallSite[]
  readonly facts: Facts
}

/** The label of groups that stand for no call, and so add nothing to a path. */
export const ITERATION = ''

export class Structure {
  /** The sites in each loop seen so far, so that a loop stays one when a single iteration is left. */
  readonly #bodies = new Map<string, Set<CallSite>>()

  treeOf(draws: readonly Draw[]): Choice {
    return this.#call(ITERATION, draws, 0)
  }

  #call(label: CallSite, draws: readonly Draw[], depth: number): Choice {
    const steps: Choice[] = []
    for (let start = 0, end = 1; start < draws.length; start = end++) {
      const { path, facts } = draws[start] as Draw
      const site = path[depth] as CallSite
      const isInside = (draw: Draw | undefined): boolean =>
        draw?.path[depth] === site && draw.path.length > depth + 1
      if (!isInside(draws[start])) steps.push(new Choice({ ...facts, label: site }))
      else {
        while (isInside(draws[end])) end++
        steps.push(this.#call(site, draws.slice(start, end), depth + 1))
      }
    }
    const children = this.#withLoops(label, steps, 0)
    // Calls from one site that follow each other look like one call with a loop, whose iterations are the calls.
    const isRepeated = children.length === 1 && children[0]?.type === 'list'
    const sort = steps[0] && !isRepeated ? functionOf(steps[0].facts.label) : undefined
    return new Choice({ kind: 'group', label, sort, ...NO_RANGE }, children)
  }

  /** A site that comes again begins each iteration of a loop. The first `skipped` steps begin none. */
  #withLoops(caller: CallSite, steps: readonly Choice[], skipped: number): Choice[] {
    const sites = steps.map(({ facts }) => facts.label)
    const children = steps.slice(0, skipped)
    for (let start = skipped; start < steps.length; ) {
      const head = sites[start] as CallSite
      const key = `${caller} ${head}`
      const last = sites.lastIndexOf(head)
      if (last === start && !this.#bodies.has(key)) {
        children.push(steps[start++] as Choice)
        continue
      }
      const body = this.#bodies.get(key) ?? new Set()
      this.#bodies.set(key, body)
      for (const site of sites.slice(start, last + 1)) body.add(site)
      const end = sites.findLastIndex((site) => body.has(site)) + 1
      const sort = start === 0 && end === steps.length ? functionOf(head) : head
      children.push(this.#loop(caller, steps.slice(start, end), sort))
      start = end
    }
    return children
  }

  #loop(caller: CallSite, steps: readonly Choice[], sort: string): Choice {
    const starts = [...steps.keys()].filter((index) => steps[index]?.facts.label === steps[0]?.facts.label)
    const iterations = starts.map((start, index) => {
      const children = this.#withLoops(caller, steps.slice(start, starts[index + 1]), 1)
      return new Choice({ kind: 'group', label: ITERATION, sort, ...NO_RANGE }, children)
    })
    return new Choice(
      {
        kind: 'list',
        label: ITERATION,
        sort: `loop ${sort}`,
        loop: `${caller} ${steps[0]?.facts.label}`,
        ...NO_RANGE,
      },
      iterations,
    )
  }
}
