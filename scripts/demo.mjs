// Runs the examples. Their tests are meant to be red, so the demo fails only when a report is missing.
// Usage: node scripts/demo.mjs [example ...]
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const examples = join(import.meta.dirname, '../examples')
const chosen = process.argv.slice(2)

async function showsReport(name) {
  const cwd = join(examples, name)
  const { description } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'))
  console.log(`\n${'='.repeat(80)}\nexamples/${name}\n${description}\n${'='.repeat(80)}`)
  const child = spawn('npm test --silent', { cwd, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
      process.stdout.write(text)
    })
  }
  await once(child, 'close')
  return /Minimal (input|test):/.test(output)
}

for (const name of chosen.length > 0 ? chosen : readdirSync(examples)) {
  if (await showsReport(name)) continue
  console.error(`examples/${name} printed no report.`)
  process.exitCode = 1
}
