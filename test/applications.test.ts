/** A few bugs of each kind from the benchmark application, with its real packages. */
import { beforeAll, expect, test } from 'vitest'
import { stepBugs, valueBugs } from '../bench/app/bugs.js'
import { install, runBug } from '../bench/app/run.js'
import { spareSteps } from '../bench/app/spare-steps.js'
import { isFullRun, someOf, unhurried } from './support/project.ts'

const options = { ...unhurried, generalize: false }
const named = (bugs, name) => bugs.find((bug) => bug.test === name)

beforeAll(install)

test.each(
  someOf(
    [
      ['counts the active members', ['MemberList']],
      ['warns of low stock', ['Stock']],
      ['shows what the server sent', ['Remote']],
      ['finds the large invoices', ['largeInvoices']],
      ['takes a line with no gift', ['POST /orders']],
      ['with options', ['no-raw-fetch']],
      ['keeps a result that is used', ['stripDebug']],
    ],
    'warns of low stock',
    'with options',
  ),
)('%s', async (name, calls) => {
  const { verdict, text, result } = await runBug(named(valueBugs, name), options)
  expect(verdict, text).toBe('ideal')
  expect(result.signature.calls).toEqual(calls)
})

test.runIf(isFullRun)('the steps of a component test', async () => {
  const bug = named(stepBugs, 'unmutes on a new volume')
  const { verdict, text, project, result } = await runBug(bug, options)
  expect(verdict, text).toBe('ideal')
  expect(await spareSteps(project, bug, result)).toEqual([])
})
