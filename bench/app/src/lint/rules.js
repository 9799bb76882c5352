export const noRawFetch = {
  meta: { schema: [], fixable: 'code', messages: { raw: 'Use the client.' } },
  create: (context) => ({
    CallExpression(node) {
      if (node.callee.name !== 'fetch' || node.arguments[0]?.type !== 'Literal') return
      context.report({ node, messageId: 'raw', fix: (fixer) => fixer.replaceText(node.callee, 'client.get') })
    },
  }),
}

export const noAnyProps = {
  meta: { schema: [], type: 'problem', messages: { any: 'Give this prop a type.' } },
  defaultOptions: [],
  create: (context) => ({
    TSPropertySignature(node) {
      const isAny = node.typeAnnotation?.typeAnnotation.type === 'TSAnyKeyword'
      if (isAny && !node.readonly) context.report({ node, messageId: 'any' })
    },
  }),
}
