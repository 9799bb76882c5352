// Size against runs, on logarithmic axes, as an SVG.
const [WIDTH, HEIGHT] = [760, 440]
const PLOT = { left: 64, right: 620, top: 32, bottom: 388 }
const RUNS = [10, 100, 1000, 10_000]
const RATIOS = [1, 10, 100, 1000, 10_000]
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#7f7f7f', '#e69f00', '#56b4e9']

/** Leaves a margin below the first tick. What lies beyond the ends is drawn at them. */
function scale(ticks, from, to) {
  const [low, high] = [Math.log(ticks[0] * 0.7), Math.log(ticks.at(-1) * 1.3)]
  const share = (value) => Math.min(1, Math.max(0, (Math.log(value) - low) / (high - low)))
  return (value) => (from + share(value) * (to - from)).toFixed(1)
}
const x = scale(RUNS, PLOT.left, PLOT.right)
const y = scale(RATIOS, PLOT.bottom, PLOT.top)

const label = (left, top, text, more = '') => `<text x="${left}" y="${top}"${more}>${text}</text>`
const grid = (path) => `<path d="${path}" stroke="#ddd"/>`

function dot(left, top, radius, colour, isFilled) {
  return `<circle cx="${left}" cy="${top}" r="${radius}" stroke="${colour}" fill="${isFilled ? colour : 'none'}"/>`
}

/** Each series is `{ name, mean, points }`, and each point `{ runs, ratio, finished }`. */
export function chart(series) {
  const middle = ' text-anchor="middle"'
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">`,
    '<title>Size of the result against runs, for each reducer and bug</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...RUNS.flatMap((runs) => [
      grid(`M${x(runs)} ${PLOT.top}V${PLOT.bottom}`),
      label(x(runs), PLOT.bottom + 18, runs.toLocaleString('en-US'), middle),
    ]),
    ...RATIOS.flatMap((ratio) => [
      grid(`M${PLOT.left} ${y(ratio)}H${PLOT.right}`),
      label(PLOT.left - 6, y(ratio), `${ratio.toLocaleString('en-US')}×`, ' text-anchor="end" dy="4"'),
    ]),
    label(
      (PLOT.left + PLOT.right) / 2,
      HEIGHT - 10,
      'Runs. A large dot is a geometric mean; a ring was stopped early.',
      middle,
    ),
    label(4, 16, 'Size / smallest known'),
    ...series.flatMap(({ name, mean, points }, index) => [
      '<g opacity="0.55">',
      ...points.map(({ runs, ratio, finished }) => dot(x(runs), y(ratio), 3, COLOURS[index], finished)),
      '</g>',
      dot(x(mean.runs), y(mean.ratio), 8, COLOURS[index], true),
      dot(PLOT.right + 24, 40 + 24 * index, 6, COLOURS[index], true),
      label(PLOT.right + 38, 45 + 24 * index, name),
    ]),
    '</svg>',
  ]
  return `${parts.join('\n')}\n`
}
