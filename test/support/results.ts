import { readdirSync } from 'node:fs'

/** What a project's runs have stored, each with the `path` of its file. */
export function resultsIn(project, folder = '.boildown') {
  return readdirSync(project.path(folder))
    .filter((name) => /^result-.*\.json$/.test(name))
    .map((name) => ({ ...JSON.parse(project.read(`${folder}/${name}`)), path: `${folder}/${name}` }))
}

/** Pastes each stored test to keep into its file. Returns the names of the tests that have none. */
export function pasteRegressionTests(project) {
  const results = resultsIn(project)
  for (const [index, { test, regressionTest = '' }] of results.entries()) {
    // Several may bring the same import.
    const lines = regressionTest
      .replace('handles case', `pasted ${index}`)
      .split('\n')
      .filter((line) => !line.startsWith('import ') || !project.read(test.file).includes(line))
    project.write({ [test.file]: `${project.read(test.file)}\n${lines.join('\n')}` })
  }
  return results.flatMap(({ test, regressionTest }) => (regressionTest ? [] : test.name)).sort()
}

/** The statuses among the pasted tests. One that fails for a name that is not in scope counts as broken. */
export async function runPasted(project) {
  const { statuses, messages } = await project.run(['-t', ' pasted '], { env: { BOILDOWN: 'off' } })
  const pasted = Object.entries(statuses).filter(([title]) => title.includes(' pasted '))
  const isBroken = (title) => /ReferenceError|is not a function/.test(messages[title] ?? '')
  return [...new Set(pasted.map(([title, status]) => (isBroken(title) ? `broken: ${title}` : status)))]
}

export const summaryOf = (output) => output.match(/^boildown: .* boils? down to [\s\S]*?^ *Page:.*/m)?.[0]
