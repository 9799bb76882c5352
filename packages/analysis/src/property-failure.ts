import { frameIn } from '@boildown/failure'

/** What fast-check's error tells of a property's failure in the user's run. */
export interface PropertyFailure {
  seed: number
  /** Which of its values failed first, counted from 0. */
  index: number
  /** The entry module of the copy of fast-check that threw, where the stack names it. */
  module?: string
  /** Where the counterexample's own error was thrown. */
  place?: string
}

const SEED = /Property failed after \d+ tests\s+\{ seed: (-?[\d.e+-]+), path: "(\d+)/
const LIBRARY = /^.*node_modules[\\/]fast-check[^\\/]*[\\/]lib[\\/](?:cjs[\\/])?/
const ENTRY = /node_modules[\\/]fast-check[^\\/]*[\\/]lib[\\/](?:cjs[\\/])?fast-check\.js$/

/** The global list that a module adds its exports to. */
export const ANNOUNCE = 'boildown.fast-check'

/** `text` is the error's message and stack. */
export function propertyFailureIn(text: string): PropertyFailure | undefined {
  const [, seed, index] = SEED.exec(text) ?? []
  if (seed === undefined) return undefined
  const [folder] = text.split('\n').flatMap((line) => LIBRARY.exec(frameIn(line)?.file ?? '') ?? [])
  const module = folder && `${folder}fast-check.js`
  return { seed: Number(seed), index: Number(index), module }
}

/** For a runner that loads packages itself: a copy of fast-check that says so when it has loaded. */
export function announcing(source: string, file: string): string | undefined {
  if (!ENTRY.test(file)) return undefined
  const isCommonJs = !/^export /m.test(source)
  const announce = `(globalThis[Symbol.for('${ANNOUNCE}')] ??= []).push`
  return isCommonJs
    ? `${source}\n;${announce}(module.exports)\n`
    : `${source}\nimport * as boildownSelf from './fast-check.js'\n${announce}(boildownSelf)\n`
}
