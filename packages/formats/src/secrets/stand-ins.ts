import { usageError } from '@boildown/core'
import { placeholderFor } from './finder.ts'
import { secrets } from './secrets.ts'

/** Rare ideographs. As letters, they can stand wherever a word can, in any format. */
const LETTERS = /[\u3400-\u4dbf]/g
const FIRST_LETTER = 0x3400
const LAST_LETTER = 0x4dbf

/** In a tree, each secret is one letter that the input does not use. So no edit can cut a secret. */
export class StandIns {
  readonly #secrets = secrets()
  readonly #taken = new Set<string>()
  readonly #letters = new Map<string, string>()
  readonly #meanings = new Map<string, { name: string; found: string }>()
  #next = FIRST_LETTER

  /** Calls `read` with `hide`, and again if the input turns out to use a letter that a secret was given. */
  static around<T>(read: (hide: (text: string) => string) => T): [T, StandIns] {
    const first = new StandIns()
    const result = read(first.hide)
    if (![...first.#meanings.keys()].some((letter) => first.#taken.has(letter))) return [result, first]
    const second = new StandIns()
    for (const letter of first.#taken) second.#taken.add(letter)
    return [read(second.hide), second]
  }

  /** Some secret has several lines, so the lines after it have other numbers in the tree. */
  get shiftsLines(): boolean {
    return [...this.#letters.keys()].some((found) => found.includes('\n'))
  }

  readonly hide = (text: string): string => {
    for (const letter of text.match(LETTERS) ?? []) this.#taken.add(letter)
    return this.#secrets.replace(text, (name, found) => this.#letters.get(found) ?? this.#assign(name, found))
  }

  /** For the test. */
  readonly restore = (text: string): string => this.#translate(text, ({ found }) => found)

  /** For a reader. */
  readonly label = (text: string): string => this.#translate(text, ({ name }) => placeholderFor(name))

  #translate(text: string, into: (meaning: { name: string; found: string }) => string): string {
    if (this.#meanings.size === 0) return text
    return text.replace(LETTERS, (letter) => {
      const meaning = this.#meanings.get(letter)
      return meaning ? into(meaning) : letter
    })
  }

  #assign(name: string, found: string): string {
    while (this.#taken.has(String.fromCharCode(this.#next))) this.#next++
    if (this.#next > LAST_LETTER) throw usageError('the input has too many secrets to hide.', RangeError)
    const letter = String.fromCharCode(this.#next++)
    this.#letters.set(found, letter)
    this.#meanings.set(letter, { name, found })
    return letter
  }
}
