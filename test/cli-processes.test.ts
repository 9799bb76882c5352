import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cli, folderWith, lines, sh, until } from './support/cli.ts'
import { isFullRun } from './support/project.ts'

const haystack = lines(30, { 17: 'the X here' })

describe('--jobs', () => {
  const source = lines(12, { 4: 'if (ready) total = price * 3 ** rate', 9: 'log([total, 2])' }).replaceAll(
    'line ',
    'step',
  )

  test.runIf(isFullRun)('changes neither the result nor the runs that count', async () => {
    const folder = folderWith({ 'a.js': source })
    // A file that two jobs shared would give one the other's verdict.
    const command = sh(
      'cp {} copy; echo $PWD >> "$NOTES/folders"; grep -q log copy || exit 0; ! grep -qF "**" copy',
    )
    const results = []
    for (const jobs of ['1', '2', '5']) {
      results.push({ ...(await folder.json('a.js', '--jobs', jobs, ...command)), milliseconds: 0 })
    }
    expect(results[0].pattern).toBeDefined()
    expect(results).toEqual([results[0], results[0], results[0]])
    expect(new Set(folder.noted('folders')).size).toBeGreaterThanOrEqual(1 + 2 + 5)
  })

  test('runs that many candidates at once', async () => {
    const folder = folderWith({ a: haystack })
    // No candidate is answered until three are waiting.
    const script = `if [ -s {} ] && ! cmp -s {} ${folder.root}/a; then
  echo . >> "$NOTES/started"
  until [ $(wc -l < "$NOTES/started") -ge 3 ]; do sleep 0.01; done
fi
! grep -q X {}`
    expect((await folder.json('a', '-j3', '--no-generalize', ...sh(script))).minimal).toBe('X')
  })
})

test('a command that is only slow ends with a result that still outlasts --timeout', async () => {
  // One X is long enough to be guessed a hang, and two are one.
  const script = 'case $(tr -cd X < {}) in XX*) sleep 900;; X) sleep 1;; esac'
  const result = await folderWith({ a: 'X X' }).json('a', '--timeout', '2', ...sh(script))
  expect(result).toMatchObject({ minimal: 'XX', failure: { timedOut: true }, complete: true })
})

describe.runIf(process.platform === 'linux')('no child is left', () => {
  const note = 'echo $! >> "$NOTES/pids"'
  /** One in the command's process group, one in another group and one in another session. */
  const hang = `sleep 900 & ${note}; timeout 900 sleep 900 & ${note}; setsid sleep 900 & ${note}; wait`
  /** It fails while half of the file is left, and hangs on anything smaller. */
  const hangsLater = sh(`grep -q X {} || exit 0; [ $(wc -c < {}) -gt 100 ] && exit 1; ${hang}`)

  function isAlive(pid) {
    try {
      return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    } catch {
      return false
    }
  }

  async function expectNothingLeft(folder) {
    expect(folder.noted('pids')).not.toEqual([])
    await expect.poll(() => folder.noted('pids').filter(isAlive), { timeout: 60_000 }).toEqual([])
    expect(folder.leftInTemp()).toEqual([])
  }

  test('after a time-out, which can be the failure itself', async () => {
    const folder = folderWith({ a: 'X' })
    const { stdout } = await folder.run(
      'a',
      '--timeout',
      '1.5',
      '--no-generalize',
      ...sh(`grep -q X {} || exit 0; ${hang}`),
    )
    expect(stdout).toContain('Fails with:\n  time-out')
    await expectNothingLeft(folder)
  })

  test('after a command that exits before its children', async () => {
    const folder = folderWith({ a: 'aX' })
    await folder.json('a', '--no-generalize', ...sh(`timeout 900 sleep 900 & ${note}; ! grep -q X {}`))
    await expectNothingLeft(folder)
  })

  test.each(['SIGINT', 'SIGTERM'])('after %s, which still gives the best result', async (signal) => {
    const folder = folderWith({ a: haystack })
    const { child, ended } = folder.start(['a', '--timeout', '5m', ...hangsLater])
    await until(() => folder.noted('pids').length >= 3)
    const best = folder.read('a.reduced')
    expect(best).toContain('X')
    expect(best.length).toBeLessThan(haystack.length)

    child.kill(signal)
    const { status, stdout, stderr } = await ended
    expect(status).toBe(130)
    expect(stderr).toContain('The best result so far is in a.reduced')
    expect(stdout).toContain(`→ ${best.length} characters`)
    expect(stdout).toContain('stopped early: it was interrupted')
    await expectNothingLeft(folder)
  })

  test.each([
    ['SIGINT', 130],
    ['SIGHUP', 129],
  ])('after %s during the first run', async (signal, status) => {
    const folder = folderWith({ a: haystack })
    const { child, ended } = folder.start(['a', ...sh(hang)])
    await until(() => folder.noted('pids').length >= 3)
    child.kill(signal)
    expect(await ended).toMatchObject({ status, stdout: '' })
    await expectNothingLeft(folder)
  })

  test('after --time-limit', async () => {
    const folder = folderWith({ a: haystack })
    const result = await folder.json(
      'a',
      '-j2',
      '--time-limit',
      '1',
      ...sh(`sleep 900 & ${note}; ${hangsLater.at(-1)}`),
    )
    expect(result.stoppedBy).toBe('timeLimit')
    await expectNothingLeft(folder)
  })

  test('and a terminal shows a bar with size and runs meanwhile', async () => {
    const folder = folderWith({
      a: haystack,
      check: `#!/bin/sh\n${hangsLater.at(-1).replaceAll('{}', '"$1"')}`,
    })
    const line = `exec "${process.execPath}" "${cli}" a --timeout 5m -- ./check {}`
    const { child, output, ended } = folder.start([line, '/dev/null'], ['script', '-qec'])
    await until(
      () =>
        folder.noted('pids').length >= 3 &&
        /\[#+-+\] 233 → \d+ characters in \d+ runs, a/.test(output.stdout),
    )
    child.stdin.write('\x03')
    expect((await ended).status).toBe(130)
    await expectNothingLeft(folder)
  })
})
