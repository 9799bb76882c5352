type Hook = () => unknown

/** Runs a suite's `afterAll` and `beforeAll` again, for an input that one of them has used. */
export class SuiteHooks {
  readonly #bySite: ReadonlyMap<string, Hook | undefined>
  /** What Vitest lets a `beforeAll` return. */
  readonly #cleanUps: Hook[] = []

  constructor(bySite: ReadonlyMap<string, Hook | undefined>) {
    this.#bySite = bySite
  }

  async run(sites: string[]): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp()
    for (const site of sites) {
      const result = await this.#bySite.get(site)?.()
      if (typeof result === 'function') this.#cleanUps.push(result as Hook)
    }
  }
}
