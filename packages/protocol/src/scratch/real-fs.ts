// Copies taken at load, out of reach of the mocks that tests add later.
import fs from 'node:fs'

export const { chmodSync, closeSync, constants, copyFileSync, fstatSync, lstatSync, mkdirSync, openSync } = fs
export const {
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  writeSync,
} = fs
export const realpathSync = fs.realpathSync.native

/** The result of `work`, or nothing if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
