export default function stripDebug() {
  return {
    name: 'strip-debug',
    visitor: {
      CallExpression(path) {
        if (path.get('callee').isIdentifier({ name: 'debug' }) && path.parentPath.isExpressionStatement())
          path.parentPath.remove()
      },
    },
  }
}
