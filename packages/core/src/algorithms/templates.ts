// GTR's transformation templates. In a text they know nothing of the language, as in the paper.

import { admits, type Node } from '../node.ts'
import { nodesOf } from '../tree.ts'
import { usageError } from '../usage-error.ts'
import type { Corpus } from './corpus.ts'
import { labelOf, partsOf } from './labels.ts'

export interface Template {
  /** What might take the place of `node`, where `undefined` removes it. */
  candidates(node: Node, parent: Node): (Node | undefined)[]
  /** The template offers at most one candidate for a node. If undefined, this is worked out for each level. */
  readonly isAtMostOne?: boolean
}

/** A node of the input, as a template sees it. */
export interface TemplateNode {
  readonly type: string
  /** Undefined for a part of a value that is not a string. */
  readonly text: string | undefined
  readonly children: readonly TemplateNode[]
}

/** Gives what might take a node's place: texts, nodes from inside it, or `null` to delete it. */
export type UserTemplate = (node: TemplateNode) => readonly (string | TemplateNode | null)[] | undefined

export type TemplateChoice = 'delete' | 'substitute' | UserTemplate

/** If `choices` names neither of the paper's templates, both are used as well. */
export function templatesFor(choices: readonly TemplateChoice[], corpus: Corpus): Template[] {
  const namesOne = choices.some((choice) => typeof choice === 'string')
  return (namesOne ? choices : (['delete', 'substitute', ...choices] as const)).map((choice) => {
    if (choice === 'delete') return deletion(corpus)
    return choice === 'substitute' ? substituteByChild(corpus) : adapted(choice)
  })
}

function deletion(corpus: Corpus): Template {
  return {
    isAtMostOne: true,
    candidates: (node, parent) => (corpus.isMandatory(node, parent) ? [] : deleted(node)),
  }
}

function substituteByChild(corpus: Corpus): Template {
  // In a value, a property node only leads to the real child, so it is skipped.
  const childValues = (top: Node): Node[] =>
    nodesOf(top, (node) => (node === top || node.sort === undefined) && !node.isText).slice(1)
  return {
    isAtMostOne: false,
    candidates: (node, parent) =>
      (node.isSpliced ? partsOf(node) : childValues(node)).filter(
        (child) => fits(node, child) && corpus.allows(child, node, parent),
      ),
  }
}

function adapted(template: UserTemplate): Template {
  const nodes = new WeakMap<TemplateNode, Node>()
  function viewOf(node: Node): TemplateNode {
    let children: TemplateNode[] | undefined
    const view = {
      type: labelOf(node),
      text: node.text,
      get children(): TemplateNode[] {
        children ??= partsOf(node).map(viewOf)
        return children
      },
    }
    nodes.set(view, node)
    return view
  }

  function replacements(node: Node, result: string | TemplateNode | null): (Node | undefined)[] {
    if (result === null) return deleted(node)
    if (typeof result === 'string') return node.withName ? [node.withName(result)] : []
    const other = nodes.get(result)
    if (!other) throw usageError(WRONG_RESULT)
    return fits(node, other) ? [other] : []
  }

  return {
    candidates(node, parent) {
      if (parent.isSpliced && !node.isSpliced) return []
      const results = template(viewOf(node)) ?? []
      if (!Array.isArray(results)) throw usageError(WRONG_RESULT)
      return results.flatMap((result) => replacements(node, result))
    },
  }
}

const WRONG_RESULT =
  "a template must return a list of texts, of nodes from inside the one it was given, or of null for 'delete'."

function deleted(node: Node): (Node | undefined)[] {
  if (node.optional) return [undefined]
  return node.isSpliced ? [node.withChildren([])] : []
}

function fits(place: Node, other: Node): boolean {
  return place.isSpliced || other.isSpliced ? place.isSpliced === other.isSpliced : admits(place, other)
}
