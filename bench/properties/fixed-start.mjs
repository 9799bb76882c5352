import { ascending, define, json, sum } from './cases.mjs'

/**
 * The fork's fixed-start challenges: nothing is generated, `start` is handed in through `examples`.
 * A reducer that needs recorded choices has none here. The two haystack texts are our own.
 */
export function fixedStart(fc) {
  const letters = (s) => [...s].sort().join('')
  const alnum = [...'0123456789abcdefghijklmnopqrstuvwxyz']
  const credential = fc.string({ unit: fc.constantFrom(...alnum, ':', ' ') })
  const eight = fc.string({ unit: fc.constantFrom(...alnum), minLength: 8, maxLength: 8 })
  const filler = 'The quarterly figures were read out and nobody had any questions. '.repeat(3)
  const decorate = (s) =>
    [...s].map((c, i) => c + String.fromCharCode(0x300 + (i % 40), 0x310 + (i % 23))).join('')
  const lengthIs = (n) => (s) => [...s].length === n
  return [
    define({
      id: 'anagrams',
      arbitrary: fc.tuple(fc.string(), fc.string()),
      start: ['a gentle man and astronomer', 'elegant man and moon starer'],
      holds: ([a, b]) => a === b || letters(a) !== letters(b),
      smallest: 'two characters each',
      isSmallest: (v) => v.every(lengthIs(2)),
    }),
    define({
      id: 'username_password',
      arbitrary: fc.tuple(credential, credential),
      start: ['u: passw0rd', 'p: passw0rd'],
      holds: ([u, p]) => !(/^u: [a-z0-9]{4,}$/.test(u) && p === `p${u.slice(1)}`),
      targets: ['["u: 0000","p: 0000"]'],
    }),
    define({
      id: 'duplicated_text',
      arbitrary: fc.tuple(eight, eight),
      start: ['q7zq7zq7', 'q7zq7zq7'],
      holds: ([a, b]) => a !== b || new Set(a).size < 3,
      targets: ['["00000012","00000012"]'],
    }),
    define({
      id: 'haystack',
      arbitrary: fc.string(),
      start: `${filler}Creeping costs. ${filler}An idiotic plan. ${filler}`,
      holds: (s) => !(/creep/i.test(s) && /idiot/i.test(s)),
      smallest: 'ten characters',
      isSmallest: lengthIs(10),
    }),
    define({
      id: 'zalgo_haystack',
      arbitrary: fc.string({ unit: 'binary' }),
      start: decorate(`${filler}the ichor permeates ${filler}`),
      holds: (s) =>
        !s
          .normalize('NFD')
          .replace(/[\p{M}\p{Cf}]/gu, '')
          .toLowerCase()
          .includes('the ichor permeates'),
      smallest: 'nineteen characters',
      isSmallest: lengthIs(19),
    }),
    define({
      id: 'distinct_sum',
      arbitrary: fc.uniqueArray(fc.integer()),
      start: [9973, 4421, 8810, 1203, 7777, 5050],
      holds: (xs) => xs.length < 5 || sum(xs) <= 50,
      smallest: '-1,0,1,2,49 in any order',
      isSmallest: (xs) => json(ascending(xs)) === '[-1,0,1,2,49]',
    }),
    define({
      id: 'leap_day',
      arbitrary: fc.date({ noInvalidDate: true }),
      start: new Date(Date.UTC(2088, 1, 29, 13, 47)),
      holds: (d) => d.getUTCMonth() !== 1 || d.getUTCDate() !== 29,
      targets: ['"1972-02-29T00:00:00.000Z"'], // fast-check shrinks dates towards 1970
    }),
    define({
      id: 'branch_switching',
      arbitrary: fc.oneof(fc.string(), fc.integer()),
      start: 'a branch switch',
      holds: (v) => (typeof v === 'number' ? v <= 1000 : v.length < 4),
      targets: ['1001'],
    }),
  ]
}
