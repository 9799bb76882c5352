// What XML forbids and Lezer lets through.
import type { Tree } from '@lezer/common'
import type { SyntaxErrors } from './document.ts'
import { childrenOf, errorsIn, hasRepeats } from './lezer.ts'

const PROLOG = /^(?:ProcessingInst|DoctypeDecl|Comment)$/
const OPENING_TAG = /^<[^\s/>]+(?:\s+[^\s=]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*\/?>$/

export function xmlErrors(text: string, tree: Tree | undefined): SyntaxErrors {
  return errorsIn(tree, (node) => {
    const source = text.slice(node.from, node.to)
    switch (node.name) {
      case 'Document': {
        const roots = childrenOf(node).filter(
          ({ name, from, to }) => !PROLOG.test(name) && text.slice(from, to).trim(),
        )
        return (roots.length !== 1 || roots[0]?.name !== 'Element') && 'no single root'
      }
      case 'OpenTag':
      case 'SelfClosingTag': {
        if (!OPENING_TAG.test(source)) return 'a malformed tag'
        const names = node.getChildren('Attribute').map(({ firstChild }) => firstChild)
        return hasRepeats(text, names) && 'a repeated attribute'
      }
      case 'CloseTag':
        return !/^<\/[^\s>]+\s*>$/.test(source) && 'a malformed tag'
      case 'StartCloseTag':
        return node.parent?.name !== 'CloseTag' && 'a malformed tag'
      case 'MissingCloseTag':
      case 'MismatchedCloseTag':
        return 'tags that do not match'
      case 'EntityReference':
        return !/^&(?:lt|gt|amp|quot|apos);$/.test(source) && `the entity ${source}`
      case 'Text':
        return source.includes(']]>') && 'a stray end of CDATA'
      default:
        return false
    }
  })
}
