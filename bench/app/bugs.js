// Each bug is a patch, the test that it turns red, and the ideal answer, which was written before any run.
// `culprit` must be in the minimal input, which has at most `most` characters without white space.
// `says` must be in the report.
const patch = (file) => (from, to) => ({ file: `src/${file}`, from, to })
const [members, stock, reviews] = ['ui/members.jsx', 'ui/Stock.vue', 'ui/Reviews.svelte'].map(patch)
const [client, reminders, orders, reports] = [
  'client.js',
  'reminders.js',
  'server/orders.js',
  'server/reports.js',
].map(patch)
const [cart, stores, query, express, signup] = [
  'cart.js',
  'stores.js',
  'query.js',
  'server/express.js',
  'ui/signup.jsx',
].map(patch)
const [rules, plugin] = ['lint/rules.js', 'lint/strip-debug.js'].map(patch)

const inFile = (kind, file, runner, rows) =>
  rows.map(([test, change, culprit, most, says], index) => {
    return {
      kind,
      file: `test/${file}`,
      runner: runner ?? (index % 2 ? 'jest' : 'vitest'),
      test,
      change,
      culprit,
      most,
      says,
    }
  })

const also = (status) => members("status === 'active'", `status === 'active' || status === '${status}'`)
const noGift = orders('gift?.note', 'gift.note')
const noNote = orders('note?.trim', 'note.trim')
const tenth = orders('qty >= 10', 'qty > 10')
const THROWN = /TypeError: Cannot read properties of null.*\n.*src\/server\/orders\.js:\d+/

export const valueBugs = [
  ...inFile('components', 'components.test.jsx', undefined, [
    [
      'counts the active members',
      members("status === 'active'", "status !== 'left'"),
      /paused/,
      45,
      /0 active members.*\n.*\n.*1 active members/,
    ],
    ['lists only active members', also('invited'), /invited/, 45],
    [
      'shows a member with no address',
      members('address?.city', 'address.city'),
      /address: null/,
      55,
      /members\.jsx:\d+/,
    ],
    ['searches in any case', members('name.toLowerCase()', 'name'), /name: '.*Cl/, 45],
    ['sums what is due', members("state === 'open'", "state !== 'paid'"), /void/, 40, /Due: 0\.00/],
    ['gives thirty days', members('daysLate > 30', 'daysLate >= 30'), /daysLate: 30/, 25],
    ['blocks payment in a dispute', members('some(({ state })', 'every(({ state })'), /disputed/, 50],
    ['counts seats', members('seats ?? 1', 'seats || 1'), /seats: 0/, 20],
  ]),
  ...inFile('components', 'frameworks.test.js', 'vitest', [
    ['warns of low stock', stock('stock > 0', 'stock >= 0'), /stock: 0/, 40, /1 low on stock/],
    ['lists every product', stock('(product.tags ?? [])', 'product.tags'), /tags: null/, 40],
    ['counts good reviews', reviews('stars >= 4', 'stars > 4'), /stars: 4/, 35, /0 good reviews/],
    ['hides a review', reviews('hidden !== true', "hidden !== 'true'"), /hidden: true/, 45],
  ]),
  ...inFile('waits', 'components.test.jsx', undefined, [
    ['shows the members once they have loaded', also('banned'), /banned/, 45, /1 active members/],
    ['lists the members once they have loaded', also('trial'), /trial/, 45],
  ]),
  ...inFile('waits', 'reminders.test.js', 'vitest', [
    ['sends in the background', reminders('seats !== 0', 'seats > 0'), /seats: -1/, 20],
  ]),
  ...inFile('other data', 'client.test.jsx', 'vitest', [
    ['leaves out deleted members', client('deletedAt == null', '!deletedAt'), /deletedAt: 0/, 35],
    ['lists each domain once', client('email.toLowerCase()', 'email'), /@.*[A-Z]/, 50],
    ['shows what the server sent', also('locked'), /locked/, 55],
  ]),
  ...inFile('other data', 'reminders.test.js', 'vitest', [
    ['reminds active members', reminders("status === 'active'", "status !== 'paused'"), /left/, 25],
  ]),
  ...inFile('other data', 'billing.test.js', 'jest', [
    [
      'reads members from the response',
      client('deletedAt == null', 'deletedAt === undefined'),
      /deletedAt: null/,
      35,
    ],
    [
      'takes a delivery line by line',
      cart('push({ sku, qty })', 'push({ sku, qty: qty || 1 })'),
      /qty: 0/,
      20,
    ],
  ]),
  ...inFile('other data', 'database.test.js', 'vitest', [
    ['sums the revenue', reports("state = 'paid'", "state <> 'open'"), /refunded/, 50],
    ['counts the invoices', reports('count(*)', 'count(note)'), /note: null/, 50],
    ['finds the large invoices', reports('cents >= 5000', 'cents > 5000'), /cents: 5000/, 50],
  ]),
  ...inFile('matchers', 'billing.test.js', 'jest', [
    [
      'states how many are paid',
      reminders("state === 'paid'", "state !== 'open'"),
      /refunded/,
      25,
      /Paid: 0/,
    ],
    [
      'states it on a line of its own',
      reminders("state === 'paid'", "state !== 'void'"),
      /draft/,
      25,
      /Paid: 0/,
    ],
  ]),
  ...inFile('HTTP', 'orders.test.js', undefined, [
    ['gives one of ten for free', tenth, /qty: 10/, 35],
    ['takes a line with no gift', noGift, /gift: null/, 30, THROWN],
    ['takes a gift with no note', noNote, /note: null/, 35, THROWN],
    ['takes an empty line', orders('qty < 0', 'qty <= 0'), /qty: 0/, 25],
  ]),
  ...inFile('HTTP', 'servers.test.js', 'vitest', [
    ['Fastify refuses a negative quantity', orders('qty < 0', 'qty < -1'), /qty: -1/, 70],
    ['Fastify takes a line with no gift', noGift, /gift: null/, 70, THROWN],
    ['Hono gives one of ten for free', tenth, /qty: 10/, 35],
    ['Hono takes a gift with no note', noNote, /note: null/, 35, THROWN],
  ]),
  ...inFile('tables', 'lint.test.js', undefined, [
    ['async function load', rules("?.type !== 'Literal'", ' === undefined'), /fetch\(.+\)/, 10],
    ['no argument', rules('arguments[0]?.type', 'arguments[0].type'), /fetch\(\)/, 8],
    [
      'with options',
      rules("node.callee.name !== 'fetch'", "node.callee.name !== 'fetch' || node.arguments.length > 1"),
      /fetch\(.+,.+\)/,
      14,
    ],
    ['read only', rules(' && !node.readonly', ''), /readonly \w+: ?any/, 30],
    ['untyped', rules('node.typeAnnotation?.', 'node.typeAnnotation.'), /\{ ?\w+;? ?\}/, 16],
    ['keeps a result that is used', plugin(' && path.parentPath.isExpressionStatement()', ''), /debug\(/, 16],
  ]),
]

// `culprit` must be in the minimal test. Whether a step could still go is found by running it without each.
export const stepBugs = [
  ...inFile('class', 'steps.test.js', undefined, [
    ['merges lines', cart('line.qty += qty', 'line.qty = qty'), /bulb.*\n.*bulb/],
    ['restores once', cart('this.saved.splice(0)', 'this.saved'), /restore.*restore/s],
    [
      'cannot undo a clear',
      cart('this.lines = []\n    this.history = []', 'this.lines = []'),
      /clear.*undo/s,
    ],
    ['survives too many undos', cart('pop() ?? []', 'pop()'), /undo/],
  ]),
  ...inFile('Redux', 'steps.test.js', undefined, [
    [
      'toggles back',
      stores('item.done = !item.done', 'item.done = true'),
      /toggled\((\d+)\).*toggled\(\1\)/s,
    ],
    [
      'forgets a removed selection',
      stores('state.selected === payload', 'state.selected?.id === payload'),
      /selected\((\d+)\).*removed\(\1\)/s,
    ],
    [
      'clears only what is done',
      stores('({ done }) => !done)\n    },', '({ done, id }) => !done && id !== state.selected)\n    },'),
      /selected.*cleared/s,
    ],
  ]),
  ...inFile('Zustand', 'steps.test.js', undefined, [
    ['stays on the last track', stores('queue.length - 1', 'queue.length'), /enqueue.*next/s],
    ['unmutes on a new volume', stores('{ volume, isMuted: false }', '{ volume }'), /mute\(\).*setVolume/s],
    ['starts over after a stop', stores('set({ queue: [], index: 0 })', 'set({ queue: [] })'), /next.*stop/s],
  ]),
  ...inFile('supertest', 'steps.test.js', undefined, [
    ['never reuses an id', express('++lastId', 'tasks.size + 1'), /delete.*post/s],
    [
      'restores a task as it was',
      express('{ archived: false }', '{ archived: false, done: false }'),
      /done: true.*restore/s,
    ],
    ['hides archived tasks', express('!archived || query.all', '!archived || query'), /archived: true/],
  ]),
  ...inFile('builder', 'steps.test.js', undefined, [
    ['compares with null', query('value === null', 'value === undefined'), /where\('left', null\)/],
    [
      'counts without an order',
      query(', order: [] })\n  }\n  toSql', ' })\n  }\n  toSql'),
      /orderBy.*count/s,
    ],
    ['keeps a limit of zero', query('limit !== undefined', 'limit'), /limit\(0\)/],
  ]),
  ...inFile('user-event', 'signup.test.jsx', undefined, [
    ['a free plan has one seat', signup("next === 'free'", "plan === 'free'"), /selectOptions/],
    ['there is always a seat', signup('Math.max(1, seats - 1)', 'Math.max(0, seats - 1)'), /Fewer/],
    ['a year costs ten months', signup('monthly * 10', 'monthly * 12'), /business.*Yearly/s],
    ['a reset forgets the coupon', signup("    setCoupon('')\n", ''), /Coupon.*Reset.*Sign up/s],
  ]),
]
