// outputs/ holds what real programs printed: tsc 3.8, Babel 7.24, esbuild 0.18, Python 3.11, rustc 1.95, GCC 11, Java 17.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { symptomOf } from '../src/judge/symptom.ts'

const symptomIn = (stderr) =>
  symptomOf({ signal: null, stdout: '', stderr, input: '', derived: ['in2.C', 'in.rs'] })

test.each([
  ['tsc', 'Error: Debug Failure.', 'getDisplayName (/app/node_modules/typescript/lib/tsc.js:24632:129)'],
  [
    'babel',
    'TypeError: /app/in.js: Property name expected type of string but got undefined',
    'Object.validate (/app/node_modules/@babel/types/lib/definitions/utils.js:147:11)',
  ],
  [
    'esbuild',
    '✘ [ERROR] panic: Internal error (while parsing "e.js")',
    'js_parser.(*parser).visitClass (internal/js_parser/js_parser.go:11232)',
  ],
  [
    'python',
    'RuntimeError: cannot load the settings, caused by json.decoder.JSONDecodeError: Expecting value: line 1 column 7 (char 6)',
    'raw_decode (/usr/lib/python3.11/json/decoder.py:355)',
  ],
  [
    'rustc',
    expect.stringMatching(
      /^thread 'rustc' .* panicked at .* failed: layout mismatch for result of MulWithOverflow$/,
    ),
    '/rustc-dev/5980761/compiler/rustc_const_eval/src/interpret/step.rs:194',
  ],
  [
    'gcc',
    'in2.C:17:1: internal compiler error: in cp_genericize_r, at cp/cp-gimplify.c:1459',
    'cp/cp-gimplify.c:1459',
  ],
  [
    'java',
    'Exception in thread "main" java.lang.IllegalStateException: cannot load the settings, caused by java.lang.NumberFormatException: For input string: "80x"',
    'Load.port(Load.java:3)',
  ],
])('finds the message and the place of a crash of %s', (program, message, at) => {
  const output = readFileSync(new URL(`outputs/${program}.txt`, import.meta.url), 'utf8')
  expect(symptomIn(output)).toMatchObject({ message, at })
})

test.each([
  'Error: Debug Failure. Cannot merge an alias.',
  'TypeError: Note is not a constructor',
  'error: info: no such field',
  'Debug Failure. False expression.',
])('%j is no log line', (line) => {
  expect(symptomIn(`starting\n${line}\n`).message).toBe(line)
})

test.each([
  'a.c:1:2: warning: error is unused',
  'a.c(1): warning C4101: error is unused',
  '[info] 1 error so far',
  'DEBUG error count is 0',
  'Error: Command failed: /app/bin/tool a.c',
])('%j is not the message', (line) => {
  expect(symptomIn(`${line}\nfatal: bad row\n`).message).toBe('fatal: bad row')
})
