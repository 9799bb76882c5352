// Checks a minimal test without boildown: it is run without each statement and link, on the old and the new code.
import { parse } from '@babel/parser'
import { traverseFast } from '@babel/types'

/** The source without one statement, or without one link of a chain. */
function variantsOf(source) {
  const ranges = []
  const file = parse(source, { plugins: ['jsx'] })
  const last = file.program.body[0].expression.arguments[1].body.body.at(-1)
  traverseFast(file, (node) => {
    if (node.type === 'BlockStatement')
      ranges.push(...node.body.filter((each) => each !== last).map(({ start, end }) => [start, end]))
    const isLink = node.type === 'CallExpression' && node.callee.object?.type === 'CallExpression'
    // Without the last link of a chain, the test would look at another value.
    if (isLink && source.slice(node.end).trimStart().startsWith('.') && node.end <= last.start)
      ranges.push([node.callee.object.end, node.end])
  })
  return ranges.map(([start, end]) => ({
    cut: source.slice(start, end),
    source: source.slice(0, start) + source.slice(end),
  }))
}

/** What can go while the test still shows a difference: it passes on the old code with that code's own answer, and fails on the new. */
export async function spareSteps(project, { file }, { regressionTest }) {
  if (!regressionTest) return ['there is no test to keep']
  // A reset of shared state stays by design.
  const variants = variantsOf(regressionTest).filter(({ cut }) => !cut.includes('getInitialState'))
  const tests = variants.map(({ source }, index) =>
    source
      .replace(/^test\('.*?'/, `test('variant ${index}'`)
      .replace(
        /\b(expect\(.*\))\.to(Equal|HaveLength|MatchObject|HaveTextContent)\(.*\)\n\}\)\n$/s,
        (_, head) => `${head.replace(/^expect/, 'report')}\n})\n`,
      ),
  )
  const report =
    "const report = (value) => { throw new Error('value ' + JSON.stringify(value?.textContent ?? value)) }"
  project.write({ [file]: [project.read(file), report, ...tests].join('\n') })
  const run = async () => (await project.run([file, '-t', 'variant'], { env: { BOILDOWN: 'off' } })).messages
  const now = await run()
  project.git('checkout', '--', 'src')
  const before = await run()
  const outcome = (messages, index) => messages[`variant ${index}`]?.split('\n')[0]
  const isSound = (line) => line === undefined || line.startsWith('Error: value ')
  return variants
    .filter((_, index) => isSound(outcome(before, index)) && outcome(before, index) !== outcome(now, index))
    .map(({ cut }) => cut)
}
