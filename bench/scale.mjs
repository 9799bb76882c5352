// How the engine's time and memory grow with the input, and what happens past its limits.
// Usage: node bench/scale.mjs [part of a name ...]
// Each case runs in a process of its own, under a cap on its heap and on its time.
import { spawnSync } from 'node:child_process'
import { printRow, startSession } from './real-bugs.mjs'

const MEGABYTE = 1e6
const HEAP_MEGABYTES = 4000
/** Enough for an input that is past a limit, and far too little for a tree of it. */
const SMALL_HEAP_MEGABYTES = 400
const TIME_CAP = 600_000

/** About `size` characters of items, of which the one at two thirds holds the culprit. */
function items(size, make) {
  const count = Math.round(size / JSON.stringify(make(10_000, 'name')).length)
  return Array.from({ length: count }, (_, n) => make(n, n === Math.floor(count / 1.5) ? 'BAD' : 'name'))
}
const record = (id, name) => ({
  id,
  name,
  price: id / 8,
  tags: ['new', `tag ${id % 97}`],
  seller: { rank: id % 5 },
})
const routine = (n, name) =>
  `function f${n}(list, limit) {\n  // Step ${n}\n  if (list.length > limit) return report("${name}", list[${n}])\n  return list.map((item) => item.price * 2)\n}\n`

const texts = (extension, make) => (size) => ({ value: items(size, make).join(''), file: `a.${extension}` })
const KINDS = {
  'JSON text': (size) => ({ value: JSON.stringify(items(size, record)), file: 'a.json' }),
  'JSON value': (size) => ({ value: items(size, record) }),
  JavaScript: texts('js', routine),
  YAML: texts('yaml', (n, name) => `- id: ${n}\n  name: ${name}\n  tags: [new, tag ${n % 97}]\n`),
  CSS: texts('css', (n, name) => `.item-${n} > a {\n  color: red;\n  content: "${name}";\n}\n`),
  HTML: texts(
    'html',
    (n, name) => `<div class="item" id="i${n}"><p>${name}</p><a href="/${n}">more</a></div>\n`,
  ),
  Markdown: texts('md', (n, name) => `## Item ${n}\n\nIts *${name}* is in [the list](/${n}).\n\n`),
  CSV: texts('csv', (n, name) => `${n},${name},${n / 8},"new, tag ${n % 97}"\n`),
}
const CASES = [
  ...Object.entries(KINDS).map(([kind, make]) => [
    `${kind}, 10 MB`,
    HEAP_MEGABYTES,
    () => make(10 * MEGABYTE),
  ]),
  ['JavaScript, 45 MB', HEAP_MEGABYTES, () => KINDS.JavaScript(45 * MEGABYTE)],
  ['too long', SMALL_HEAP_MEGABYTES, () => ({ value: 'x'.repeat(200 * MEGABYTE) })],
  ['too many values', SMALL_HEAP_MEGABYTES, () => ({ value: new Array(20 * MEGABYTE).fill(0) })],
  [
    'too deep',
    SMALL_HEAP_MEGABYTES,
    () => ({ value: new Array(MEGABYTE).fill().reduce((inner) => [inner], 0) }),
  ],
]

const holdsCulprit = (value) =>
  typeof value === 'string'
    ? value.includes('BAD')
    : Object(value) === value && Object.values(value).some(holdsCulprit)

/** The test's own time is left out. */
function measure(input) {
  let [microseconds, runs, result] = [0, 0, '']
  const timed = (work) => {
    const before = process.cpuUsage()
    try {
      return work()
    } finally {
      const { user, system } = process.cpuUsage(before)
      microseconds += user + system
    }
  }
  try {
    const { search } = timed(() =>
      startSession([{ name: 'input', ...input }], { seed: 1, generalize: false }),
    )
    let step = timed(() => search.next())
    for (; !step.done; runs++) {
      const verdict = holdsCulprit(timed(step.value.values)[0]) ? 'fails' : 'passes'
      step = timed(() => search.next(verdict))
    }
    result = step.value.inputs[0].shown
  } catch ({ message }) {
    result = message
  }
  return [
    runs,
    (microseconds / 1e6).toFixed(2),
    Math.round(process.resourceUsage().maxRSS / 1024),
    `  ${result}`,
  ]
}

const [first, index] = process.argv.slice(2)
if (first === '--case') {
  const [name, , make] = CASES[index]
  printRow(name, ...measure(make()))
} else {
  printRow('input', 'runs', 'CPU s', 'peak MB')
  for (const [index, [name, heap]] of CASES.entries()) {
    if (first && !process.argv.slice(2).some((part) => name.includes(part))) continue
    const args = [`--max-old-space-size=${heap}`, import.meta.filename, '--case', index]
    const { status, signal } = spawnSync(process.execPath, args, {
      stdio: ['ignore', 'inherit', 'ignore'],
      timeout: TIME_CAP,
    })
    if (status === 0) continue
    printRow(name, `ended by ${signal ?? status}`)
    process.exitCode = 1
  }
}
