/** All that a replica needs from Vitest or Jest. */
export interface RunnerPort {
  /** The global object of test code. */
  realm: typeof globalThis
  /** Takes the failure of a matcher that records it instead of throwing, as Jest's snapshots do. */
  takeSoftError(): unknown
  /** Imports a module of the user's. */
  load(path: string): Promise<unknown>
  mocks: {
    /** Forgets the calls of every mock. */
    clearAll(): void
    usesFakeTimers(): boolean
    useRealTimers(): void
    clearTimers(): void
    /** Undefined while the clock is real. */
    fakeTime(): number | undefined
    setFakeTime(time: number): void
  }
}

export interface RunResult {
  errors: unknown[]
  /** The test called `skip()`. */
  skipped?: boolean
}

/** Runs the test once, with its hooks and fixtures. `onStart` is called just before the first of them. */
export type RunTest = (onStart: () => Promise<void>) => Promise<RunResult>

/**
 * Lets plain asynchronous code run a test again and again, by way of the runner's own retry loop.
 * The adapter calls `begin` before each try and `end` after it, and retries for as long as `end` says so.
 */
export class TestLoop {
  #wanted: Promise<boolean>
  #want: (again: boolean) => void = () => undefined
  #run: { onStart(): Promise<void>; resolve(result: RunResult): void } | undefined

  constructor(work: (runTest: RunTest) => Promise<void>) {
    this.#wanted = this.#expectWish()
    const runTest: RunTest = (onStart) =>
      new Promise((resolve) => {
        this.#run = { onStart, resolve }
        this.#want(true)
      })
    void work(runTest).finally(() => this.#want(false))
  }

  async begin(): Promise<void> {
    if (await this.#wanted) await this.#run?.onStart()
  }

  async end(result: RunResult): Promise<boolean> {
    if (!(await this.#wanted)) return false
    this.#wanted = this.#expectWish()
    this.#run?.resolve(result)
    return this.#wanted
  }

  #expectWish(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#want = resolve
    })
  }
}
