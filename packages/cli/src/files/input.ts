import type { Files } from '@boildown/formats'

/** A text, the bytes of a file that is none, or several of those by their paths. */
export type Content = string | Buffer | Files

/** What is reduced: one file, or several. Its paths are absolute, with no link among their folders. */
export interface Input {
  /** The file, or the folder that holds all files. */
  path: string
  /** The files and folders that the user named. A candidate takes their place. */
  named: string[]
  /** The names of all files, without their folders. */
  fileNames: string[]
  /** Where an interestingness test runs. */
  scriptFolder: string
  encoding: string
  unit: 'character' | 'byte'
  content: Content
  empty: Content
  sizeOf(candidate: Content): number
  /** What a report shows of a candidate, with the file's own line ends. */
  restore(shown: string): string
  /** Makes the counterpart of `path` at `target`. */
  write(candidate: Content, target: string): void
}

export const isFiles = (content: Content): content is Files => content instanceof Map

/** All text of a candidate, to tell which words of a message quote it. */
export function textOf(content: Content | Uint8Array | null): string {
  if (content instanceof Map) return [...content.values()].map(textOf).join('\n')
  return typeof content === 'string' ? content : ''
}
