// Finds secrets in a text, however they are spelled there, in one pass.
import { quote } from '../quote.ts'
import { isEveryday, type SecretPart, SHORTEST_SECRET as WINDOW } from './parts.ts'

interface Spelling extends SecretPart {
  /** Of the variable. */
  readonly name: string
}

interface Match {
  readonly start: number
  readonly end: number
  readonly name: string
}

/** A shorter piece of a token, or a few words of a passphrase, may stand in any text by chance. */
const isPieceOfToken = (piece: string): boolean => /\S{10}/.test(piece) && !isEveryday(piece)
const CUT_OFF = /^["'`]?(?:…|\.\.\.)/
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

export const placeholderFor = (name: string): string => `<secret ${name.replace(/[^\w.-]/g, '_')}>`

function spellingsOf(text: string): string[] {
  const bytes = Buffer.from(text)
  // Inside longer base64, such as a Basic header, it may start at any byte of a group of three.
  const encoded = [0, 1, 2].map((lead) =>
    Buffer.concat([Buffer.alloc(lead), bytes])
      .toString('base64')
      .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  )
  return [
    text,
    JSON.stringify(text).slice(1, -1),
    quote(text, "'").slice(1, -1),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ '': text }).toString().slice(1),
    text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? ''),
    bytes.toString('latin1'),
    bytes.toString('base64'),
    ...encoded,
    ...encoded.map((each) => each.replaceAll('+', '-').replaceAll('/', '_')),
  ]
}

/** Three bits a character, so that a shift drops the one that leaves the window. */
const HASHES = 1 << (3 * WINDOW)
const rolled = (hash: number, code: number): number => ((hash << 3) ^ code) & (HASHES - 1)

export class Finder {
  /** Where each run of `WINDOW` characters stands. Of what is no token, only the first run is listed. */
  readonly #places = new Map<string, { spelling: Spelling; offset: number }[]>()
  readonly #mayBeListed = new Uint8Array(HASHES)

  add(name: string, { text: secret, isToken }: SecretPart): void {
    for (const text of new Set(spellingsOf(secret))) {
      const spelling = { name, text, isToken }
      let hash = 0
      for (let end = 1; end <= (isToken ? text.length : WINDOW); end++) {
        hash = rolled(hash, text.charCodeAt(end - 1))
        if (end < WINDOW) continue
        const run = text.slice(end - WINDOW, end)
        this.#places.set(run, [...(this.#places.get(run) ?? []), { spelling, offset: end - WINDOW }])
        this.#mayBeListed[hash] = 1
      }
    }
  }

  /** In order, and not overlapping. */
  find(text: string): Match[] {
    const matches: Match[] = []
    let [hash, floor] = [0, 0]
    for (let end = 1; end <= text.length; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1))
      if (this.#mayBeListed[hash] === 0 || end < WINDOW || end <= floor) continue
      const match = this.#longestAt(text, end - WINDOW)
      if (!match) continue
      matches.push({ ...match, start: Math.max(match.start, floor) })
      floor = match.end
    }
    return matches
  }

  replace(text: string, by: (name: string, found: string) => string = placeholderFor): string {
    let [result, position] = ['', 0]
    for (const { start, end, name } of this.find(text)) {
      result += text.slice(position, start) + by(name, text.slice(start, end))
      position = end
    }
    return result + text.slice(position)
  }

  #longestAt(text: string, start: number): Match | undefined {
    let longest: Match | undefined
    for (const { spelling, offset } of this.#places.get(text.slice(start, start + WINDOW)) ?? []) {
      let length = WINDOW
      while (
        offset + length < spelling.text.length &&
        text[start + length] === spelling.text[offset + length]
      )
        length++
      const end = start + length
      const isTelling =
        length === spelling.text.length ||
        (offset === 0 && CUT_OFF.test(text.slice(end, end + 4))) ||
        (spelling.isToken && isPieceOfToken(text.slice(start, end)))
      if (isTelling && end > (longest?.end ?? 0)) longest = { start, end, name: spelling.name }
    }
    return longest
  }
}
