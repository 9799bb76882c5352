// What YAML forbids and Lezer lets through.
import type { Tree } from '@lezer/common'
import type { SyntaxErrors } from './document.ts'
import { errorsIn, hasRepeats, rangeOf, type SyntaxNode } from './lezer.ts'

const CLOSED_QUOTE = /^(?:"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^']*(?:''[^']*)*')$/
/** All that may stand before a block on its first line. */
const BLOCK_LEAD = /(?<=(?:^|[\r\n]) *(?:[-?:][ \t]+)*)/y

export function yamlErrors(text: string, tree: Tree | undefined): SyntaxErrors {
  const anchors = new Set<string>()
  return errorsIn(tree, (node) => {
    const { name, from, to } = node
    switch (name) {
      case 'Anchor':
      case 'Tag':
        if (name === 'Anchor') anchors.add(text.slice(from + 1, to))
        return /[[{]/.test(text.charAt(to)) && 'no space after an anchor or a tag'
      case 'Comment':
        return /\S/.test(text.charAt(from - 1)) && 'no space before a comment'
      case ':':
        return (
          node.matchContext(['BlockMapping', 'Pair']) &&
          /\S/.test(text.charAt(to)) &&
          'no space after a colon'
        )
      case 'Alias':
        return !anchors.has(text.slice(from + 1, to)) && 'an alias without an anchor'
      case 'QuotedLiteral':
        return !CLOSED_QUOTE.test(text.slice(from, to).trim()) && 'an open quote'
      case 'Pair':
        return node.parent?.name === 'BlockMapping' && isBareKey(node) && 'a key without a colon'
      case 'BlockMapping':
      case 'BlockSequence':
        BLOCK_LEAD.lastIndex = rangeOf(text, node).start
        return BLOCK_LEAD.test(text) ? keyError(text, node) : 'a block that starts within a line'
      case 'FlowMapping':
        return keyError(text, node)
      default:
        return false
    }
  })
}

function isBareKey(pair: SyntaxNode): boolean {
  return !pair.getChild(':') && !pair.getChild('?') && pair.prevSibling?.name !== '?'
}

function keyError(text: string, mapping: SyntaxNode): string | false {
  const keys = mapping.getChildren('Pair').map((pair) => pair.getChild('Key'))
  return hasRepeats(text, keys) && 'a repeated key'
}
