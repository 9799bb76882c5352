import { command, define, json, play, product, sum } from './cases.mjs'

export function fork(fc) {
  // `depth` numbers, each no greater than the one before.
  const falling = (depth, top) =>
    depth === 0
      ? fc.constant([])
      : fc.integer({ min: 1, max: top }).chain((n) => falling(depth - 1, n).map((rest) => [n, ...rest]))
  const withBits = (id, factors, lengthOf, target) =>
    define({
      id,
      arbitrary: factors.chain((ns) =>
        fc.tuple(fc.constant(ns), fc.array(fc.nat(1), { minLength: lengthOf(ns), maxLength: lengthOf(ns) })),
      ),
      holds: ([, bits]) => bits.length < 24 || !bits.includes(1),
      show: ([ns, bits]) => `${ns} bits=${bits.length} ones=${sum(bits)}${bits.at(-1) === 1 ? ' last' : ''}`,
      targets: [`${target} bits=24 ones=1 last`],
      size: ([, bits]) => bits.length,
      smallestSize: 24,
    })

  const invoiceHolds = ([price, count, off]) =>
    Math.floor((price * (100 - off)) / 100) * count === Math.floor((price * count * (100 - off)) / 100)

  // Largest-remainder split of `amount` by `weights`; the earlier entry wins a tie.
  const split = (amount, weights) => {
    const total = BigInt(sum(weights))
    const rows = weights.map((w, i) => ({
      i,
      whole: Number((BigInt(amount) * BigInt(w)) / total),
      rest: Number((BigInt(amount) * BigInt(w)) % total),
    }))
    const spare = amount - sum(rows.map((r) => r.whole))
    for (const row of [...rows].sort((p, q) => q.rest - p.rest || p.i - q.i).slice(0, spare)) row.whole++
    return rows.map((r) => r.whole)
  }
  const net = (paid) => paid.map((p) => p - 30)
  const refundHolds = ([paid, amount]) => json(split(amount, paid)) === json(split(amount, net(paid)))

  const bytesOf = (message) => (typeof message === 'string' ? new TextEncoder().encode(message) : message)
  const piecesOf = ([message, cuts]) => {
    const pieces = []
    for (const [i, byte] of bytesOf(message).entries()) {
      if (i === 0 || cuts[i - 1]) pieces.push([])
      pieces.at(-1).push(byte)
    }
    return pieces
  }
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

  // A table that files by key % m and never compares the keys themselves.
  const putKeepsOthers = (table, m, key, value) => {
    const harmed = [...table.keys].some(
      (k) => k !== key && k % m === key % m && table.slots.get(k % m) !== value,
    )
    table.slots.set(key % m, value)
    table.keys.add(key)
    return !harmed
  }
  const newTable = () => ({ slots: new Map(), keys: new Set() })
  const collision = (m) =>
    define({
      id: `hash_collision_${m}`,
      arbitrary: fc.tuple(
        fc.array(fc.tuple(fc.nat(10 * m - 1), fc.nat(9)), { maxLength: 20 }),
        fc.nat(10 * m - 1),
        fc.nat(9),
      ),
      holds: ([entries, key, value]) => {
        const table = newTable()
        for (const [k, v] of entries) putKeepsOthers(table, m, k, v)
        return putKeepsOthers(table, m, key, value)
      },
      targets: [`[[[0,0]],${m},1]`],
      size: ([entries]) => entries.length,
      smallestSize: 1,
    })
  const machine = (id, commands, makeWorld, target) =>
    define({
      id,
      arbitrary: fc.commands(commands, { maxCommands: 50, size: 'max' }),
      holds: (cmds) => play(fc, cmds, makeWorld).ok,
      show: (cmds) => play(fc, cmds, makeWorld).steps.join(' '),
      targets: [target],
      size: (cmds) => play(fc, cmds, makeWorld).steps.length,
      smallestSize: target.split(' ').length,
    })
  const collisionMachine = (m) =>
    machine(
      `hash_collision_machine_${m}`,
      [
        fc
          .tuple(fc.nat(10 * m - 1), fc.nat(9))
          .map(([k, v]) => command(`put(${k},${v})`, (w) => putKeepsOthers(w, m, k, v))),
      ],
      newTable,
      `put(0,0) put(${m},1)`,
    )

  // `log` keeps every write (the model); `kept` is what compaction leaves (the system).
  const seen = (writes, key, time) => writes.findLast((w) => w.key === key && w.time <= time)?.value
  const agrees = (w, key, time) => seen(w.kept, key, time) === seen(w.log, key, time)
  const anyOpen = (w) => w.open.length > 0
  const snapshotCommands = [
    fc.tuple(fc.nat(9), fc.nat(9)).map(([key, value]) =>
      command(`put(${key},${value})`, (w) => {
        const write = { key, value, time: w.log.length + 1 }
        w.log.push(write)
        w.kept.push(write)
      }),
    ),
    fc.nat(9).map((key) => command(`get(${key})`, (w) => agrees(w, key, Infinity))),
    fc.constant(command('snapshot', (w) => void w.open.push(w.log.length))),
    fc
      .tuple(fc.nat(9), fc.nat(9))
      .map(([s, key]) =>
        command(`read(s${s},${key})`, (w) => agrees(w, key, w.open[s % w.open.length]), anyOpen),
      ),
    fc.nat(9).map((s) => command(`release(s${s})`, (w) => void w.open.splice(s % w.open.length, 1), anyOpen)),
    fc.constant(
      command('compact', (w) => {
        const horizon = w.open.at(-1) ?? Infinity // the bug: it should be the oldest open snapshot
        w.kept = w.kept.filter(
          (a) => !w.kept.some((b) => b.key === a.key && b.time > a.time && b.time <= horizon),
        )
      }),
    ),
  ]

  const million = fc.double({ min: -1e6, max: 1e6, noNaN: true })

  return [
    ...['6,4', '4,3,2', '3,2,2,2', '3,2,2,2,1', '3,2,2,2,1,1'].map((t, i) =>
      withBits(`product_sequence_${i + 2}`, falling(i + 2, 10), product, t),
    ),
    ...['[5,5]', '[3,3,3]', '[3,2,2,2]', '[2,2,2,2,2]', '[2,2,2,2,2,1]'].map((t, i) =>
      define({
        id: `product_${i + 2}`,
        arbitrary: falling(i + 2, 10),
        holds: (ns) => product(ns) < 24,
        targets: [t],
      }),
    ),
    withBits('sum_sequence_4', falling(4, 100), sum, '6,6,6,6'),
    define({
      id: 'modular_mapping',
      arbitrary: fc.nat(1000).map((n) => (n * 37) % 1001),
      holds: (n) => n < 900,
      targets: ['925'],
    }),
    define({
      id: 'weighted_linear',
      arbitrary: fc.tuple(fc.nat(20), fc.nat(20), fc.nat(20)),
      holds: ([x, y, z]) => 2 * x + y + z !== 20,
      targets: ['[0,0,20]'],
    }),
    define({
      id: 'ascending_array',
      arbitrary: fc.array(fc.integer(), { minLength: 5, maxLength: 10 }),
      holds: (xs) => xs.some((x, i) => i > 0 && x <= xs[i - 1]),
      targets: ['[0,1,2,3,4]'],
      size: (xs) => xs.length,
      smallestSize: 5,
    }),
    define({
      id: 'float_cancellation', // the fork marks no target; this is a readability test of our own
      arbitrary: fc.tuple(million, million),
      holds: ([a, b]) => a + b - b === a,
      smallest: 'none agreed; counted when one number is 1 or -1',
      isSmallest: (pair) => pair.some((x) => Math.abs(x) === 1),
    }),
    define({
      id: 'chunked_decoder',
      arbitrary: fc
        .oneof(fc.uint8Array({ maxLength: 64 }), fc.string({ unit: 'binary', maxLength: 16 }))
        .chain((message) => {
          const gaps = Math.max(0, bytesOf(message).length - 1)
          return fc.tuple(fc.constant(message), fc.array(fc.boolean(), { minLength: gaps, maxLength: gaps }))
        }),
      holds: (v) =>
        typeof v[0] !== 'string' ||
        piecesOf(v)
          .map((p) => decoder.decode(Uint8Array.from(p)))
          .join('') === v[0],
      show: (v) =>
        `${[...v[0]].map((c) => (typeof c === 'string' ? `U+${c.codePointAt(0).toString(16)}` : c))} ${json(piecesOf(v).map((p) => p.length))}`,
      targets: ['U+80 [1,1]'],
      size: ([message]) => bytesOf(message).length,
      smallestSize: 2,
    }),
    ...[10, 100, 1000].map(collision),
    define({
      id: 'invoice',
      arbitrary: fc
        .tuple(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 100 }))
        .chain(([price, count]) =>
          (price * count >= 1000 ? fc.nat(50) : fc.constant(0)).map((off) => [price, count, off]),
        ),
      holds: invoiceHolds,
      targets: ['[10,100,1]'],
    }),
    define({
      id: 'invoice_derived', // unconstrained fields; fast-check's generator may never find this one
      arbitrary: fc.tuple(fc.integer(), fc.integer(), fc.integer()),
      holds: ([p, c, o]) =>
        p < 1 || p > 1000 || c < 1 || c > 100 || o < 0 || o > 50 || p * c < 1000 || invoiceHolds([p, c, o]),
      targets: ['[10,100,1]'],
    }),
    define({
      id: 'refund',
      arbitrary: fc
        .array(fc.integer({ min: 31 }), { minLength: 1, maxLength: 20 })
        .chain((paid) => fc.tuple(fc.constant(paid), fc.nat(sum(net(paid))))),
      holds: refundHolds,
      targets: ['[[31,33],4]'],
      size: ([paid]) => paid.length,
      smallestSize: 2,
    }),
    define({
      id: 'refund_derived',
      arbitrary: fc.tuple(fc.array(fc.integer()), fc.integer()),
      holds: ([paid, amount]) => {
        fc.pre(paid.length > 0 && paid.every((p) => p > 30) && amount >= 0 && amount <= sum(net(paid)))
        return refundHolds([paid, amount])
      },
      targets: ['[[31,33],4]'],
      size: ([paid]) => paid.length,
      smallestSize: 2,
    }),
    machine(
      'snapshot_store',
      snapshotCommands,
      () => ({ log: [], kept: [], open: [] }),
      'put(0,0) snapshot put(0,0) snapshot compact read(s0,0)',
    ),
    ...[10, 100, 1000].map(collisionMachine),
  ]
}
