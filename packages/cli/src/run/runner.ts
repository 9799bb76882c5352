import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { CliError, causeOf } from '../cli-error.ts'
import { type Content, type Input, isFiles, textOf } from '../files/input.ts'
import type { Request } from '../request.ts'
import { type Execution, execute } from './execute.ts'
import { Folder } from './folder.ts'
import { fillIn, PATH_VARIABLE } from './placeholders.ts'

export interface CommandResult extends Execution {
  /** The candidate's text. */
  input: string
  /** The names of the files whose content follows from the candidate: itself, and those that the run wrote. */
  derived: string[]
}

interface Slot {
  folder: Folder
  /** The command's temporary folder. Beside it lie the files that catch its output. */
  temp: string
}

/** Runs the user's command on candidates, any number at once. */
export class Runner {
  readonly #request: Request
  readonly #input: Input
  readonly #scratch = makeScratch()
  readonly #idle: Slot[] = []
  readonly #running = new Set<AbortController>()
  #slots = 0

  constructor(request: Request, input: Input) {
    this.#request = request
    this.#input = input
  }

  /** Gives nothing if `signal` cut the run short. */
  async run(
    candidate: Content,
    timeout: number | undefined,
    signal: AbortSignal,
  ): Promise<CommandResult | undefined> {
    if (signal.aborted) return undefined
    const slot = this.#idle.pop() ?? this.#newSlot()
    const { folder, temp } = slot
    folder.put(candidate)
    const own = new AbortController()
    const abort = (): void => own.abort()
    signal.addEventListener('abort', abort)
    this.#running.add(own)

    const temps = process.platform === 'win32' ? { TEMP: temp, TMP: temp } : { TMPDIR: temp }
    const { argv, stdin, env: paths } = this.#commandFor(folder)
    const env = { ...process.env, ...temps, ...paths, PWD: folder.cwd, [PATH_VARIABLE]: folder.candidate }
    const launch = { argv, stdin, cwd: folder.cwd, env, logs: temp }
    const execution = await execute({ ...launch, timeout, signal: own.signal })
      .catch((error) => Promise.reject(this.#cannotStart(error)))
      .finally(() => {
        signal.removeEventListener('abort', abort)
        this.#running.delete(own)
      })

    const derived = folder.clean()
    this.#idle.push(slot)
    if (own.signal.aborted) return undefined
    return {
      ...execution,
      stdout: folder.translate(execution.stdout),
      stderr: folder.translate(execution.stderr),
      input: textOf(candidate),
      derived,
    }
  }

  /** Synchronous, so that it can be the last thing that the process does. */
  close(): void {
    for (const run of this.#running) run.abort()
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 })
  }

  #newSlot(): Slot {
    const name = join(this.#scratch, String(++this.#slots))
    const temp = `${name}-tmp`
    mkdirSync(temp)
    return { folder: new Folder(`${name}-job`, this.#input, this.#request.isScript), temp }
  }

  #commandFor(folder: Folder): { argv: string[]; stdin: string | undefined; env?: Record<string, string> } {
    const { command, isScript } = this.#request
    const all = this.#input.named.map((path) => folder.inside(path))
    // `{}` never stands for nothing, which would make another command of `rm -r {}/out`.
    const candidates = all.some((path) => existsSync(path)) ? all.filter((path) => existsSync(path)) : all
    const stdin = isFiles(this.#input.content) ? undefined : folder.candidate
    if (isScript) {
      // C-Reduce's scripts find the file in their folder. Shrink Ray's may also take it in either other way.
      const argv = command.map((script) => (existsSync(script) ? resolve(script) : script))
      return { argv: [...argv, ...candidates], stdin }
    }
    // A relative path leads to the candidate as it is, and in a folder any word would seem to be one.
    const mayBePath = (argument: string): boolean => stdin !== undefined || isAbsolute(argument)
    const counterpartOf = (argument: string): string | undefined =>
      mayBePath(argument) && folder.isInput(resolve(argument)) ? folder.inside(resolve(argument)) : undefined
    const { isNamed, ...filled } = fillIn(command, { candidates, counterpartOf })
    return { ...filled, stdin: isNamed ? undefined : stdin }
  }

  #cannotStart(error: NodeJS.ErrnoException): Error {
    if (!error.syscall?.startsWith('spawn')) return error
    const [program = ''] = this.#request.command
    return new CliError('command', `cannot run '${program}': ${advice(program, error)}.`)
  }
}

function makeScratch(): string {
  try {
    return realpathSync.native(mkdtempSync(join(tmpdir(), 'boildown-cli-')))
  } catch (error) {
    throw new CliError(
      'file',
      `cannot make a folder in ${tmpdir()}: ${causeOf(error)}. Set ${process.platform === 'win32' ? 'TEMP' : 'TMPDIR'} to another.`,
    )
  }
}

function advice(program: string, error: NodeJS.ErrnoException): string {
  if (error.code === 'EACCES') return 'it is not executable. Use chmod +x, or name its interpreter'
  if (error.code !== 'ENOENT') return causeOf(error)
  if (existsSync(program) && program.includes('/')) return 'the interpreter in its #! line was not found'
  return /[\s|<>=]/.test(program)
    ? "no such command. A line for the shell needs sh -c '…'"
    : 'no such command'
}
