// Computation graphs of matrices with shape rules, and an optimiser that rewrites (AB)ᵀ as AᵀBᵀ.

const SHAPES = {
  relu: (a) => a,
  transpose: ([rows, columns]) => [columns, rows],
  add: (a, b) => (String(a) === String(b) ? a : undefined),
  matmul: (a, b) => (a[1] === b[0] ? [a[0], b[1]] : undefined),
  concat: (a, b) => (a[1] === b[1] ? [a[0] + b[0], a[1]] : undefined),
}

function generate(random) {
  const nodes = []
  const add = (op, inputs, shape) =>
    nodes.push({ id: nodes.length, op, inputs: inputs.map(({ id }) => id), shape })
  const inputCount = random.int(1, 5)
  for (let index = 0; index < inputCount; index++) add('input', [], [random.int(1, 3), random.int(1, 3)])
  const operatorCount = random.int(0, 40)
  for (let index = 0; index < operatorCount; index++) {
    const op = random.pick(Object.keys(SHAPES))
    const inputs = [random.pick(nodes)]
    if (SHAPES[op].length === 2) {
      const fitting = nodes.filter(({ shape }) => SHAPES[op](inputs[0].shape, shape))
      if (fitting.length === 0) continue
      inputs.push(random.pick(fitting))
    }
    add(op, inputs, SHAPES[op](...inputs.map(({ shape }) => shape)))
  }
  return nodes
}

function isValid(nodes) {
  const isShape = (shape) =>
    Array.isArray(shape) && shape.length === 2 && shape.every((n) => Number.isInteger(n) && n > 0)
  const isSound = ({ id, op, inputs, shape }, index) => {
    if (id !== index || !isShape(shape) || !Array.isArray(inputs)) return false
    if (op === 'input') return inputs.length === 0
    if (
      SHAPES[op]?.length !== inputs.length ||
      !inputs.every((input) => Number.isInteger(input) && input >= 0 && input < index)
    )
      return false
    return String(SHAPES[op](...inputs.map((input) => nodes[input].shape))) === String(shape)
  }
  return Array.isArray(nodes) && nodes.every((node, index) => node && isSound(node, index))
}

/** The rewritten graph must give each node the shape that it had. */
function holds(nodes) {
  return nodes.every(({ op, inputs, shape }) => {
    const product = nodes[inputs[0]]
    if (op !== 'transpose' || product.op !== 'matmul') return true
    const transposed = product.inputs.map((input) => SHAPES.transpose(nodes[input].shape))
    return String(SHAPES.matmul(...transposed)) === String(shape)
  })
}

export default { generate, isValid, holds }
