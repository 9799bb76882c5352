import type { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'
import { isOutputIn } from '@boildown/supervisor'
import type { Config } from '@jest/types'

interface Change {
  eventsQueue: { filePath: string }[]
}

const folders = new Set<string>()

/**
 * Jest runs again when any source or JSON file changes, a stored result among them.
 * It reads `watchPathIgnorePatterns` before there is a reporter, so its events are filtered instead.
 */
export function unwatch({ runner }: Config.ProjectConfig, outputDir: string): void {
  if (folders.size === 0) {
    const { prototype }: { prototype: EventEmitter } = createRequire(runner)('jest-haste-map').default
    const { emit } = prototype
    prototype.emit = function (name, ...args) {
      const [change]: Change[] = args
      if (name !== 'change' || !change) return emit.call(this, name, ...args)
      const eventsQueue = change.eventsQueue.filter(
        ({ filePath }) => ![...folders].some((folder) => isOutputIn(folder, filePath)),
      )
      return emit.call(this, name, { ...change, eventsQueue })
    }
  }
  folders.add(outputDir)
}
