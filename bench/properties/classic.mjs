import { ascending, define, json, sum } from './cases.mjs'

export function classic(fc) {
  const wrap16 = (xs) => (sum(xs) << 16) >> 16
  const lowList = fc.array(fc.integer({ min: -32768, max: 32767 })).filter((xs) => wrap16(xs) < 256)

  const { expr } = fc.letrec((tie) => ({
    expr: fc.oneof(
      { depthSize: 'small', withCrossShrink: true },
      fc.integer(),
      fc.tuple(fc.constant('+'), tie('expr'), tie('expr')),
      fc.tuple(fc.constant('/'), tie('expr'), tie('expr')),
    ),
  }))
  const isLeaf = (e) => typeof e === 'number'
  const writesZeroDivisor = (e) =>
    !isLeaf(e) && ((e[0] === '/' && e[2] === 0) || e.slice(1).some(writesZeroDivisor))
  const compute = (e) => {
    if (isLeaf(e)) return e
    const [x, y] = [compute(e[1]), compute(e[2])]
    return e[0] === '+' ? x + y : y === 0 ? NaN : Math.floor(x / y)
  }
  const exprSize = (e) => (isLeaf(e) ? 1 : 1 + exprSize(e[1]) + exprSize(e[2]))

  // A heap is null or [key, left, right]; keys never fall going down.
  const heap = (floor, levels) =>
    levels === 0
      ? fc.constant(null)
      : fc.option(
          fc
            .integer({ min: floor })
            .chain((key) => fc.tuple(fc.constant(key), heap(key, levels - 1), heap(key, levels - 1))),
          { freq: 3 },
        )
  const keysOf = (h) => (h === null ? [] : [h[0], ...keysOf(h[2]), ...keysOf(h[1])])
  const meld = (p, q) => {
    if (p === null || q === null) return p ?? q
    const [top, other] = p[0] <= q[0] ? [p, q] : [q, p]
    return [top[0], meld(top[2], other), top[1]]
  }

  const positive = fc.integer({ min: 1 })
  const difference = (id, forbidden, target) =>
    define({
      id,
      arbitrary: fc.tuple(positive, positive),
      holds: ([a, b]) => a < 10 || !forbidden(Math.abs(a - b)),
      targets: [target],
    })

  return [
    define({
      id: 'reverse',
      arbitrary: fc.array(fc.integer()),
      holds: (xs) => xs.every((x, i) => x === xs[xs.length - 1 - i]),
      targets: ['[0,1]'],
      size: (xs) => xs.length,
      smallestSize: 2,
    }),
    define({
      id: 'bound5',
      arbitrary: fc.tuple(lowList, lowList, lowList, lowList, lowList),
      holds: (lists) => wrap16(lists.flat()) < 1280,
      smallest: '[-32768] and [-1] in any two slots, the rest empty',
      isSmallest: (lists) =>
        lists.every((l) => l.length < 2) && json(ascending(lists.flat())) === '[-32768,-1]',
      size: (lists) => lists.flat().length,
      smallestSize: 2,
    }),
    define({
      id: 'large_union_list',
      arbitrary: fc.array(fc.array(fc.integer())),
      holds: (lists) => new Set(lists.flat()).size < 5,
      targets: ['[[0,1,-1,2,-2]]'],
      size: (lists) => lists.length + lists.flat().length,
      smallestSize: 6,
    }),
    define({
      id: 'calculator',
      arbitrary: expr,
      holds: (e) => {
        fc.pre(!writesZeroDivisor(e))
        return !Number.isNaN(compute(e))
      },
      targets: ['["/",0,["+",0,0]]'],
      size: exprSize,
      smallestSize: 5,
    }),
    define({
      id: 'lengthlist',
      arbitrary: fc
        .integer({ min: 1, max: 100 })
        .chain((n) => fc.array(fc.nat(1000), { minLength: n, maxLength: n })),
      holds: (xs) => xs.every((x) => x < 900),
      targets: ['[900]'],
      size: (xs) => xs.length,
      smallestSize: 1,
    }),
    difference('difference_zero', (d) => d === 0, '[10,10]'),
    difference('difference_small', (d) => d >= 1 && d <= 4, '[10,6]'),
    difference('difference_one', (d) => d === 1, '[10,9]'),
    define({
      id: 'binheap',
      arbitrary: heap(0, 4),
      holds: (h) => h === null || json([h[0], ...keysOf(meld(h[1], h[2]))]) === json(ascending(keysOf(h))),
      smallest: 'four nodes keyed 0,0,0,1, in any shape',
      isSmallest: (h) => json(ascending(keysOf(h))) === '[0,0,0,1]',
      size: (h) => keysOf(h).length,
      smallestSize: 4,
    }),
    define({
      id: 'coupling',
      arbitrary: fc.array(fc.nat(10)),
      holds: (xs) => {
        fc.pre(xs.every((x) => x < xs.length))
        return xs.every((x, i) => x === i || xs[x] !== i)
      },
      targets: ['[1,0]'],
      size: (xs) => xs.length,
      smallestSize: 2,
    }),
    define({
      id: 'deletion',
      arbitrary: fc.tuple(fc.array(fc.integer()), fc.nat(10)),
      holds: ([xs, i]) => {
        fc.pre(i < xs.length)
        return xs.indexOf(xs[i]) === xs.lastIndexOf(xs[i])
      },
      targets: ['[[0,0],0]'],
      size: ([xs]) => xs.length,
      smallestSize: 2,
    }),
    define({
      id: 'distinct',
      arbitrary: fc.array(fc.integer()),
      holds: (xs) => new Set(xs).size < 3,
      targets: ['[0,1,-1]', '[0,1,2]'],
      size: (xs) => xs.length,
      smallestSize: 3,
    }),
    define({
      id: 'nestedlists',
      arbitrary: fc.array(fc.array(fc.constant(0), { maxLength: 20, size: 'max' })), // without size, no list longer than 10 is ever generated
      holds: (lists) => lists.flat().length <= 10,
      targets: [json([Array(11).fill(0)])],
      size: (lists) => lists.length + lists.flat().length,
      smallestSize: 12,
    }),
  ]
}
