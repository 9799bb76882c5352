// Weighted directed graphs, and a shortest-path search that settles a node when it first sees it.

function generate(random) {
  const nodes = []
  const nodeCount = random.int(1, 25)
  for (let index = 0; index < nodeCount; index++)
    nodes.push({ id: index, color: random.pick(['red', 'green', 'blue']) })
  const edges = []
  const edgeCount = random.int(0, 80)
  for (let index = 0; index < edgeCount; index++) {
    edges.push({ from: random.pick(nodes).id, to: random.pick(nodes).id, weight: random.int(1, 50) })
  }
  return { nodes, edges }
}

function isValid(graph) {
  const { nodes, edges } = graph ?? {}
  if (!Array.isArray(nodes) || !Array.isArray(edges)) return false
  return (
    nodes.every((node, index) => node?.id === index && /^(red|green|blue)$/.test(node.color)) &&
    edges.every(
      (edge) => [edge?.from, edge?.to].every((id) => Number.isInteger(id) && id in nodes) && edge.weight >= 1,
    )
  )
}

function distancesFrom(start, edges, improves) {
  const distances = new Map([[start, 0]])
  const queue = [start]
  while (queue.length > 0) {
    const node = queue.sort((a, b) => distances.get(a) - distances.get(b)).shift()
    for (const { to, weight } of edges.filter(({ from }) => from === node)) {
      const distance = distances.get(node) + weight
      if (distances.has(to) && !(improves && distance < distances.get(to))) continue
      distances.set(to, distance)
      queue.push(to)
    }
  }
  return String([...distances].sort(([a], [b]) => a - b))
}

function holds({ nodes, edges }) {
  const simple = edges.filter(
    (edge) => edge === edges.find(({ from, to }) => from === edge.from && to === edge.to),
  )
  return nodes.every(({ id }) => distancesFrom(id, simple, false) === distancesFrom(id, simple, true))
}

export default { generate, isValid, holds }
