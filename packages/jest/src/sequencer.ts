/** Runs test files in the order of the command line, for the command under `Fails only after:`. */
export default class AsListed {
  sort<Test>(tests: Test[]): Test[] {
    return tests
  }

  cacheResults(): void {
    // The order rests on no earlier run.
  }
}
