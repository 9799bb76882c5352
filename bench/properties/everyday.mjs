// Properties of the kinds that projects write: dependent sizes, filters, graphs, scoped programs,
// commands and equal values. The cases have the shape described in cases.mjs.
import { command, define, play, sum } from './cases.mjs'

export function everyday(fc) {
  return [...sizes(fc), ...filters(fc), ...graphs(fc), ...programs(fc), ...machines(fc), ...equals(fc)]
}

function sizes(fc) {
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length })
  const side = fc.integer({ min: 1, max: 8 })
  return [
    define({
      id: 'matrix',
      arbitrary: fc.tuple(side, side).chain(([rows, columns]) => exactly(exactly(fc.nat(99), columns), rows)),
      holds: (matrix) => matrix.every((row, i) => row.every((cell, j) => i <= j || cell < 50)),
      targets: ['[[0],[50]]'],
      size: (matrix) => matrix.flat().length,
    }),
    define({
      id: 'parallel_lists',
      arbitrary: fc
        .nat(20)
        .chain((length) => fc.tuple(exactly(fc.nat(100), length), exactly(fc.nat(100), length))),
      holds: ([prices, discounts]) => prices.every((price, index) => price < 20 || discounts[index] <= price),
      targets: ['[[20],[21]]'],
      size: ([prices]) => prices.length,
    }),
    define({
      id: 'list_and_index',
      arbitrary: fc
        .array(fc.nat(1000), { minLength: 1 })
        .chain((list) => fc.tuple(fc.constant(list), fc.nat(list.length - 1))),
      holds: ([list, index]) => list[index] < 700,
      targets: ['[[700],0]'],
      size: ([list]) => list.length,
    }),
    define({
      id: 'sorted_list',
      arbitrary: fc.array(fc.nat(1000)).map((list) => list.toSorted((a, b) => a - b)),
      holds: (list) => list.length < 3 || list[1] - list[0] < 100,
      targets: ['[0,100,100]'],
      size: (list) => list.length,
    }),
  ]
}

function filters(fc) {
  const interval = fc.tuple(fc.nat(1000), fc.nat(1000)).filter(([start, end]) => start < end)
  return [
    define({
      id: 'multiples',
      arbitrary: fc.array(fc.nat(10_000).filter((n) => n % 7 === 3)),
      holds: (list) => list.every((n) => n < 500),
      targets: ['[500]'],
      size: (list) => list.length,
    }),
    define({
      id: 'intervals',
      arbitrary: fc.array(interval),
      holds: (list) => !list.some((a) => list.some((b) => a[0] < b[0] && b[1] < a[1])),
      targets: ['[[0,3],[1,2]]'],
      size: (list) => list.length,
    }),
    define({
      id: 'unique_ids',
      arbitrary: fc.uniqueArray(fc.record({ id: fc.nat(50), admin: fc.boolean() }), {
        selector: ({ id }) => id,
      }),
      holds: (users) => users.filter(({ admin }) => admin).length < 2,
      targets: ['[{"id":0,"admin":true},{"id":1,"admin":true}]'],
      size: (users) => users.length,
    }),
    define({
      id: 'matching_text',
      arbitrary: fc.stringMatching(/^[a-z]{1,8}(\.[a-z]{1,8})*@[a-z]{2,8}$/),
      holds: (address) => !/\..*[m-z].*@/.test(address),
      targets: ['"a.m@aa"'],
      size: (address) => address.length,
    }),
  ]
}

function graphs(fc) {
  const graph = fc
    .integer({ min: 1, max: 12 })
    .chain((nodes) =>
      fc.tuple(
        fc.constant(nodes),
        fc.array(fc.tuple(fc.nat(nodes - 1), fc.nat(nodes - 1)), { size: 'medium' }),
      ),
    )
  const hasTriangle = (edges) =>
    edges.some(([a, b]) =>
      edges.some(
        ([c, d]) => c === b && new Set([a, b, d]).size === 3 && edges.some(([e, f]) => e === d && f === a),
      ),
    )
  const tasks = fc
    .integer({ min: 1, max: 10 })
    .chain((count) =>
      fc.tuple(
        ...Array.from({ length: count }, (_, index) =>
          index === 0 ? fc.constant([]) : fc.uniqueArray(fc.nat(index - 1), { maxLength: 3 }),
        ),
      ),
    )
  const depthOf = (needs, task) => 1 + Math.max(0, ...needs[task].map((other) => depthOf(needs, other)))
  return [
    define({
      id: 'graph_triangle',
      arbitrary: graph,
      holds: ([, edges]) => !hasTriangle(edges),
      smallest: 'three nodes and three edges',
      isSmallest: ([nodes, edges]) => nodes === 3 && edges.length === 3,
      size: ([, edges]) => edges.length,
    }),
    define({
      id: 'graph_degree',
      arbitrary: graph,
      holds: ([, edges]) =>
        edges.every(
          ([a]) => new Set(edges.filter(([b, c]) => b === a && c !== a).map(([, c]) => c)).size < 3,
        ),
      targets: ['[4,[[0,1],[0,2],[0,3]]]'],
      size: ([, edges]) => edges.length,
    }),
    define({
      id: 'dependency_chain',
      arbitrary: tasks,
      holds: (needs) => needs.every((_, task) => depthOf(needs, task) < 4),
      targets: ['[[],[0],[1],[2]]'],
      size: (needs) => needs.length,
    }),
  ]
}

function programs(fc) {
  // An expression is a number, a bound name, ['+', a, b] or ['let', name, value, body].
  const expression = (names, depth) => {
    const leaves = [fc.nat(9), ...(names.length > 0 ? [fc.constantFrom(...names)] : [])]
    if (depth === 0) return fc.oneof(...leaves)
    const deeper = (scope) => fc.constant(0).chain(() => expression(scope, depth - 1))
    const binding = fc
      .constantFrom('x', 'y', 'z')
      .chain((name) =>
        fc.tuple(
          fc.constant('let'),
          fc.constant(name),
          deeper(names),
          deeper([...new Set([...names, name])]),
        ),
      )
    return fc.oneof(...leaves, fc.tuple(fc.constant('+'), deeper(names), deeper(names)), binding)
  }
  const shadows = (e, bound) =>
    Array.isArray(e) &&
    (e[0] === '+'
      ? shadows(e[1], bound) || shadows(e[2], bound)
      : bound.includes(e[1]) || shadows(e[2], bound) || shadows(e[3], [...bound, e[1]]))
  const readsTwice = (e) =>
    Array.isArray(e) && ((e[0] === '+' && typeof e[1] === 'string' && e[1] === e[2]) || e.some(readsTwice))
  const nodes = (e) => [e].flat(Infinity).length

  // Each line defines the next register from a constant or from earlier ones.
  const lines = fc.gen().map((gen) => {
    const program = []
    for (let count = gen(fc.integer, { min: 1, max: 12 }); program.length < count; ) {
      const register = () => gen(fc.nat, program.length - 1)
      program.push(program.length > 0 && gen(fc.boolean) ? [register(), register()] : gen(fc.nat, 9))
    }
    return program
  })
  const evaluate = (program) => {
    const values = []
    for (const line of program) values.push(Array.isArray(line) ? values[line[0]] * values[line[1]] : line)
    return values
  }

  return [
    define({
      id: 'shadowed_name',
      arbitrary: expression([], 4),
      holds: (e) => !shadows(e, []),
      targets: ['["let","x",0,["let","x",0,0]]'],
      size: nodes,
    }),
    define({
      id: 'name_read_twice',
      arbitrary: expression([], 4),
      holds: (e) => !readsTwice(e),
      targets: ['["let","x",0,["+","x","x"]]'],
      size: nodes,
    }),
    define({
      id: 'registers',
      arbitrary: lines,
      holds: (program) => evaluate(program).every((value) => value < 50),
      targets: ['[8,[0,0]]'],
      size: (program) => program.length,
    }),
    define({
      id: 'nested_json',
      arbitrary: fc.jsonValue({ maxDepth: 4 }),
      holds: (value) =>
        !/\[\[/.test(
          JSON.stringify(value, (_, each) => (typeof each === 'string' ? '' : each)).replace(
            /"(\\.|[^"\\])*"/g,
            '',
          ),
        ),
      targets: ['[[]]'],
    }),
  ]
}

function machines(fc) {
  const machine = (id, commands, makeWorld, target) =>
    define({
      id,
      arbitrary: fc.commands(commands, { maxCommands: 40, size: 'max' }),
      holds: (list) => play(fc, list, makeWorld).ok,
      show: (list) => play(fc, list, makeWorld).steps.join(' '),
      targets: [target],
      size: (list) => play(fc, list, makeWorld).steps.length,
    })
  const amount = fc.integer({ min: 1, max: 100 })
  return [
    machine(
      'ring_buffer',
      [
        fc.nat(99).map((n) =>
          command(
            `put(${n})`,
            (w) => {
              w.model.push(n)
              // The bug: three slots, for a queue that holds four.
              w.slots[w.tail++ % 3] = n
            },
            (w) => w.model.length < 4,
          ),
        ),
        fc.constant(
          command(
            'take',
            (w) => w.slots[w.head++ % 3] === w.model.shift(),
            (w) => w.model.length > 0,
          ),
        ),
      ],
      () => ({ model: [], slots: [], head: 0, tail: 0 }),
      'put(0) put(0) put(0) put(1) take',
    ),
    machine(
      'account',
      [
        amount.map((n) => command(`deposit(${n})`, (w) => void w.entries.push(n))),
        amount.map((n) =>
          command(
            `withdraw(${n})`,
            (w) => w.entries.push(-n) && sum(w.entries) !== 0,
            (w) => sum(w.entries) >= n,
          ),
        ),
      ],
      () => ({ entries: [] }),
      'deposit(1) withdraw(1)',
    ),
  ]
}

function equals(fc) {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 1, maxLength: 3 })
  return [
    define({
      id: 'equal_keys',
      arbitrary: fc.array(fc.tuple(word, fc.nat(100))),
      holds: (entries) => entries.every(([key, value]) => new Map(entries).get(key) === value),
      targets: ['[["a",0],["a",1]]'],
      size: (entries) => entries.length,
    }),
    define({
      id: 'common_item',
      arbitrary: fc.tuple(
        fc.array(fc.integer({ min: -50, max: 50 })),
        fc.array(fc.integer({ min: -50, max: 50 })),
      ),
      holds: ([left, right]) => !left.some((n) => n > 5 && right.includes(n)),
      targets: ['[[6],[6]]'],
      size: (lists) => lists.flat().length,
    }),
    define({
      id: 'three_of_a_kind',
      arbitrary: fc.array(fc.nat(20), { size: 'medium' }),
      holds: (list) => list.every((n) => list.filter((other) => other === n).length < 3),
      targets: ['[0,0,0]'],
      size: (list) => list.length,
    }),
  ]
}
