/** Which red tests of a file had nothing to reduce. It is a cache: whatever is wrong with it costs a replica. */
import { readFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { digest } from '@boildown/formats'
import { attempt, type Finding } from '@boildown/protocol'
import type { FailedTest, RanFile } from '../red-file.ts'
import { listOf, record, text } from './shape.ts'

interface Entry {
  /** A hash of the test's name and failure, and of the content of `files`. */
  key: string
  files: string[]
}

const areEntries = listOf(record({ key: text, files: listOf(text) }))

export class WithoutInput {
  readonly #file: RanFile
  readonly #earlier: Entry[]
  readonly #hashes = new Map<string, string | undefined>()

  constructor(file: RanFile, stored: string | undefined) {
    const entries = attempt(() => JSON.parse(stored ?? '[]'))
    this.#file = file
    this.#earlier = areEntries(entries) ? entries : []
  }

  entryFor(test: FailedTest): Entry | undefined {
    return this.#earlier.find(({ key, files }) => key === this.#keyOf(test, files))
  }

  /** What to store, if anything. */
  after(findings: Map<string, Finding>): string | undefined {
    const entries = this.#file.tests.flatMap((test) => {
      const finding = findings.get(test.id)
      if (finding?.kind !== 'no input') return []
      const files = finding.restsOn?.map((path) => relative(this.#file.root, path))
      const key = files && this.#keyOf(test, files)
      return files && key ? { key, files } : (this.entryFor(test) ?? [])
    })
    return entries.length > 0 ? JSON.stringify(entries) : undefined
  }

  #keyOf({ name, message, place }: FailedTest, files: string[]): string | undefined {
    const hashes = files.map((file) => {
      if (!this.#hashes.has(file))
        this.#hashes.set(
          file,
          attempt(() => digest(readFileSync(resolve(this.#file.root, file)))),
        )
      return this.#hashes.get(file)
    })
    return hashes.includes(undefined) ? undefined : digest(JSON.stringify([name, message, place, hashes]))
  }
}
