import { expect, test } from 'vitest'
import { comparedConstants } from '../src/index.ts'

test.each([
  ['bill.state !== \'open\' && bill?.state == "paid"', { state: ['open', 'paid'] }],
  ['code === 404 || code === -1 || code === 0.5 || code >= 7', { code: [404, -1] }],
  ["switch (row.kind) { case 'a': case 2: break; default: size = 'large' }", { kind: ['a', 2] }],
  ["showcase 'a'; state === other", {}],
])('%s', (source, constants) => expect(Object.fromEntries(comparedConstants([source]))).toEqual(constants))
