import { Random } from '@boildown/core'

/** Both ends are included. */
function randomBigInt(random: Random, min: bigint, max: bigint): bigint {
  const span = max - min + 1n
  let bits = 0n
  for (let reach = 1n; reach < span << 32n; reach <<= 32n)
    bits = (bits << 32n) | BigInt(random.int(0, 2 ** 32 - 1))
  return min + (bits % span)
}

/** A stand-in for fast-check's random source. */
export class SeededSource {
  readonly #seed: number
  #draws: number

  constructor(seed: number, draws = 0) {
    this.#seed = seed
    this.#draws = draws
  }

  clone(): SeededSource {
    return new SeededSource(this.#seed, this.#draws)
  }

  nextInt(min: number, max: number): number {
    return Number(this.nextBigInt(BigInt(min), BigInt(max)))
  }

  nextBigInt(min: bigint, max: bigint): bigint {
    return randomBigInt(new Random(`${this.#seed} ${this.#draws++}`), min, max)
  }
}
