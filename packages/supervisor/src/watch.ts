import { Spares } from './replicas/spares.ts'
import type { RedTests } from './run-results.ts'

/** What outlasts a run in watch mode. */
export class Watch {
  readonly spares = new Spares()
  readonly redTests: RedTests = new Map()

  close(): void {
    this.spares.clear()
    this.spares.folder.remove()
  }
}
