const PLAINEST_FIRST = '0a bcdefghijklmnopqrstuvwxyz123456789\n'
const ASCII_RANKS = Array.from({ length: 128 }, (_, code) => {
  const rank = PLAINEST_FIRST.indexOf(String.fromCharCode(code))
  return rank < 0 ? PLAINEST_FIRST.length + code : rank
})

/** Lower for a text made of plainer characters. Its fraction is lower when the plainer ones come first. */
export function complexityOf(text: string): number {
  let sum = 0
  let weighted = 0
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    sum += ASCII_RANKS[code] ?? PLAINEST_FIRST.length + code
    weighted += sum
  }
  return sum + weighted / (1 + sum * text.length)
}
