import { expect, test } from 'vitest'
import { judgeFor } from '../src/judge/judge.ts'

const request = { file: 'in.x', isScript: false, match: [], unresolved: [] }
const ended = {
  status: 1,
  signal: null,
  timedOut: false,
  stdout: '',
  stderr: '',
  input: '',
  derived: ['in.x', 'out.js'],
}
const run = (output) => ({ ...ended, ...(typeof output === 'string' ? { stderr: output } : output) })
const aborted = (stderr) => ({ status: null, signal: 'SIGABRT', stderr })

const node = (error, frame) =>
  `/app/a.js:3\n  throw new Error('internal error')\n  ^\n\n${error}\n    at JSON.parse (<anonymous>)\n    at ${frame}\n    at node:internal/main:28:49\n\nNode.js v20.20.2\n`
const python = (error, line) =>
  `error: first attempt\nTraceback (most recent call last):\n  File "/app/a.py", line 9, in <module>\n    main()\n  File "/app/a.py", line ${line}, in main\n    raise error\n${error}\n`
const gcc = (line, place) =>
  `in.x:${line}:5: warning: unused variable 'error'\n   ${line} | int error;\n      |     ^~~~~\nin.x:${line}:1: internal compiler error: in expand_expr, at ${place}\nPlease submit a full bug report\n`
const rust = (line, length) =>
  `thread 'main' panicked at src/main.rs:${line}:5:\nindex out of bounds: the len is ${length}\nnote: run with RUST_BACKTRACE=1\n`
const java = (message, frame) =>
  `Exception in thread "main" java.lang.IllegalStateException: ${message}\n\tat ${frame}\n`
const asan = (kind, address) =>
  `==${address}==ERROR: AddressSanitizer: ${kind} on address 0x${address}\n    #0 0x${address} in memcpy ../libsanitizer/x.inc:8\n    #1 0x${address} in copy /app/a.c:7\n`
const tsc = (line, rest) => ({
  stdout: `in.x(${line},7): error ${rest}\n`,
  stderr: 'npm notice new version\n',
})

test.each([
  [
    'Node',
    node("TypeError: no 'a' at 12", 'f (/app/a.js:3:9)'),
    node("TypeError: no 'b' at 1", 'f (/app/a.js:3:9)'),
    [
      node("TypeError: no 'a' at 12", 'g (/app/a.js:8:9)'),
      node("RangeError: no 'a' at 12", 'f (/app/a.js:3:9)'),
    ],
  ],
  [
    'a program that is the input, or was made from it',
    node('TypeError: y is not a function', 'f (/app/in.x:30:9)\n    at /app/out.js:7:1'),
    node('TypeError: a is not a function', '/app/in.x:1:1\n    at /app/out.js:1:1'),
    [node('TypeError: y is not iterable', 'f (/app/in.x:30:9)')],
  ],
  [
    'Python',
    python("KeyError: 'a'", 4),
    python("KeyError: ''", 4),
    [python("KeyError: 'a'", 5), python('EOFError', 4)],
  ],
  [
    'GCC',
    gcc(40, 'expr.c:812'),
    gcc(1, 'expr.c:812'),
    [gcc(40, 'expr.c:90'), "in.x:1:1: error: expected ';'\n"],
  ],
  ['Rust', rust(4, 30), rust(4, 0), [rust(9, 30)]],
  [
    'Java',
    java('bad node 7', 'a.B.c(B.java:5)'),
    java('bad node 1', 'a.B.c(B.java:5)'),
    [java('bad node 7', 'a.B.d(B.java:9)')],
  ],
  [
    'a sanitizer',
    asan('heap-use-after-free', 611),
    asan('heap-use-after-free', 702),
    [asan('heap-buffer-overflow', 611)],
  ],
  [
    'a compiler that reports on standard output',
    tsc(9, "TS2322: Type 'string' is not assignable to type 'number'."),
    tsc(1, "TS2322: Type '0' is not assignable to type 'never'."),
    [tsc(9, "TS2304: Cannot find name 'a'.")],
  ],
  [
    'a plain message',
    'reading\nrow 14 is too long\n',
    'row 1 is too long\n',
    ['reading\nthe header is missing\n', ''],
  ],
  [
    'a crash after chatter',
    aborted('pass one\nerror: bad row\n'),
    aborted(''),
    [aborted("a: a.c:3: f: Assertion `n' failed.\n")],
  ],
  [
    'a failed assertion',
    aborted("a: a.c:3: f: Assertion `n' failed.\n"),
    aborted("start\na: a.c:3: f: Assertion `n' failed.\n"),
    [aborted("a: a.c:9: f: Assertion `m' failed.\n")],
  ],
  [
    'an echo of the input',
    { stderr: 'big error\n', input: 'a big error' },
    { stderr: 'b\n', input: 'b' },
    ['usage: tool FILE\n'],
  ],
])('tells the same failure from others in the output of %s', (_, original, same, others) => {
  const { verdictOn } = judgeFor(request, run(original))
  expect(verdictOn(run(same))).toBe('fails')
  for (const other of others) expect(verdictOn(run(other))).toBe('unresolved')
  expect(verdictOn({ ...run(same), status: 0, signal: null })).toBe('passes')
  expect(verdictOn({ ...run(same), status: null, signal: null, timedOut: true })).toBe('unresolved')
})
