// The two programs under test. Each has `run(source)`, which gives `{ status, signal, output }`, and `close()`.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

function requireInstalled(path, subject, home) {
  if (!existsSync(path)) throw new Error(`${path} is missing. In ${home}, run: ${subject.install}`)
}

export function startLua(subject, home, scratch) {
  const file = join(scratch, 'input.lua')
  const [program, ...args] = subject.command.map((word) =>
    word.replace('<dir>', home).replace('<file>', file),
  )
  requireInstalled(program, subject, home)
  return {
    run(source) {
      writeFileSync(file, source)
      const options = { cwd: scratch, encoding: 'utf8', timeout: 2000, killSignal: 'SIGKILL' }
      const { status, signal, stdout, stderr } = spawnSync(program, args, options)
      return { status, signal, output: stdout + stderr }
    },
    close() {},
  }
}

export function startClosure(subject, home, scratch) {
  const file = join(scratch, 'input.js')
  const [jarPath, ...flags] = subject.command.slice(subject.command.indexOf('-jar') + 1)
  const jar = join(home, jarPath)
  requireInstalled(jar, subject, home)
  const [, given = ''] = /externs "(.*)"/.exec(subject.compilerOptions) ?? []
  const externs = subject.compilerOptions.includes('getBuiltinExterns') ? 'builtin' : given

  const server = join(import.meta.dirname, 'ClosureServer.java')
  const args = [file, externs, ...flags.map((flag) => flag.replace('<file>', file))]
  const jvm = spawn('java', ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-cp', jar, server, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const answers = createInterface(jvm.stdout)[Symbol.asyncIterator]()
  return {
    async run(source) {
      jvm.stdin.write(`${Buffer.from(source).toString('base64')}\n`)
      const { value, done } = await answers.next()
      if (done) throw new Error('The JVM has ended.')
      const [status, output] = value.split(' ')
      return { status: Number(status), signal: null, output: Buffer.from(output, 'base64').toString() }
    },
    close: () => jvm.kill(),
  }
}
