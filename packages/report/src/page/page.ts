/** One HTML file with no script, whose policy forbids every request. */
import { escapeRegExp } from '@boildown/formats'
import type { Cause, Overview, TestResult, Unreduced } from '../cause.ts'
import { failsOnlyAfter } from '../change.ts'
import { differences } from '../contrast.ts'
import { header } from '../format.ts'
import type { Report, ReportedInput } from '../report.ts'
import { isBystander, NEEDS_NOTHING, rateNote, samplesNote, UNCONFIRMED } from '../sections.ts'
import { visibleCode, visibleText } from '../visible.ts'
import { causeTitle, counted, headline, testTitle } from '../wording.ts'
import { changeOnPage } from './change.ts'
import { type Content, code, type Html, html } from './html.ts'
import { markedOriginal } from './original.ts'
import { plot } from './plot.ts'
import { STYLE } from './style.ts'

/** The start of every page, by which boildown recognises a file as its own. */
export const PAGE_START = '<!doctype html>\n<!-- Written by boildown. -->\n'

const MOST_OPEN_TESTS = 6

export function formatPage(overview: Overview, time: Date): string {
  const { causes, unreduced } = overview
  const links = causes.map(
    (cause, index) =>
      html`<li><a href="#cause-${index + 1}">${causeTitle(cause)}</a> <span class="note">${counted(cause.length, 'test')}</span></li>`,
  )
  const page = html`<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>boildown: ${headline(overview)}</title>
<style>${STYLE}</style>
<header>
<h1>${headline(overview)}</h1>
<p class="note">boildown, ${time.toISOString().slice(0, 16).replace('T', ' ')} UTC</p>
${causes.length > 1 && html`<nav aria-label="Causes"><ol>${links}</ol></nav>`}
${causes.length > 0 && unreduced.length > 0 && html`<p><a href="#not-reduced">${counted(unreduced.length, 'failure')} not reduced</a></p>`}
</header>
<main>${causes.map(causeSection)}${unreduced.length > 0 && unreducedSection(unreduced)}</main>
</html>
`
  return PAGE_START + page.source
}

export function withoutOriginals(result: TestResult): TestResult {
  return { ...result, originals: result.originals.map(() => ['⟨left out, to keep this page small⟩']) }
}

/** Tests with one reason stand under it together. */
function unreducedSection(unreduced: Unreduced[]): Html {
  const groups = [...new Set(unreduced.map(({ reason }) => reason))].map((reason) => {
    const sentence = reason.charAt(0).toUpperCase() + reason.slice(1)
    return html`<h3>${sentence}</h3>${testList(unreduced.filter((each) => each.reason === reason))}`
  })
  return html`
<section id="not-reduced"><h2>Not reduced</h2>${groups}</section>`
}

function testList(tests: (TestResult | Unreduced)[]): Html {
  return html`<details${tests.length <= MOST_OPEN_TESTS && ' open'}><summary>${counted(tests.length, 'test')}</summary>
<ul>${tests.map((each) => html`<li>${testTitle(each)}</li>`)}</ul></details>`
}

function causeSection(cause: Cause, index: number): Html {
  const [{ report, originals, sizes }] = cause
  const original = report.inputs.map((input, at) =>
    isBystander(input, report) ? undefined : markedOriginal(originals[at] ?? []),
  )
  return html`
<section id="cause-${index + 1}">
<h2>${index + 1}. ${causeTitle(cause)}</h2>
<p class="note">${header(report)}</p>
${rateNote(report).map((note) => html`<p class="note">${note}</p>`)}
${report.caveat !== undefined && html`<p class="note">${report.caveat}</p>`}
<div class="columns">
<div>${findings(report, causeTitle(cause))}</div>
${(original.length > 0 || sizes.length > 1) && html`<div>${perInput('Original input', report, original)}${sizes.length > 1 && html`<h3>Size against runs</h3>${plot(sizes)}`}</div>`}
</div>
${testList(cause)}
${testToKeep(cause.find(({ regressionTest }) => regressionTest !== undefined))}
</section>`
}

function findings(report: Report, title: string): Content {
  const { inputs, failsWith, baseline, stillProduces, holes = [] } = report
  const each = (field: 'minimal' | 'pattern' | 'passes'): (string | undefined)[] =>
    inputs.map((input) => {
      const isRepeat = field === 'passes' && input.passes === input.minimal
      return isRepeat || isBystander(input, report) ? undefined : visible(input[field], input.kind)
    })
  const { error, at, compared } = failsWith ?? {}
  const failure = [
    error,
    at && `  at ${at}`,
    compared && `actual:   ${compared.actual}\nexpected: ${compared.expected}`,
  ]
  const patterns = each('pattern').map((pattern) => pattern && withHoles(pattern, holes))
  return [
    block('Minimal test', visible(report.minimalTest, 'value')),
    perInput('Minimal input', report, each('minimal')),
    inputs.map(
      (input) =>
        isBystander(input, report) &&
        html`<p class="note">${input.name}: ${visible(input.minimal, input.kind)} (${NEEDS_NOTHING})</p>`,
    ),
    perInput('Pattern', report, patterns),
    report.clauses?.map((clause) => html`<pre>${withHoles(visible(clause, 'text') ?? '', holes)}</pre>`),
    samplesNote(report).map((line) => html`<p class="note">${line}</p>`),
    error !== undefined &&
      !title.startsWith(error) &&
      block('Fails with', failure.filter(Boolean).join('\n')),
    block('Still produces', visible(stillProduces, 'text')),
    stillProduces !== undefined && html`<p class="note">${UNCONFIRMED}</p>`,
    baseline && beforeAndNow(baseline),
    perInput('Passes', report, each('passes')),
    block('Add to examples', visible(report.example, 'value')),
    report.change && changeOnPage(report.change),
    block('Fails only after', report.earlierTests && failsOnlyAfter(report).join('\n')),
  ]
}

/** In long texts, what differs is marked. */
function beforeAndNow({ revision, before, now }: NonNullable<Report['baseline']>): Content {
  const [old = '', current = ''] = [before, now].map((text) => visible(text, 'text'))
  const parts = differences(old, current)
  const without = (other: 'added' | 'removed'): Content =>
    parts?.map(
      (part) => !part[other] && (part.added || part.removed ? html`<mark>${part.value}</mark>` : part.value),
    )
  return [block(`Before (${revision})`, without('added') ?? old), block('Now', without('removed') ?? current)]
}

function testToKeep(result: TestResult | undefined): Content {
  if (!result) return undefined
  return html`<details><summary>A test to keep</summary>
<p class="note">Paste it into ${result.test.file}.</p>${code('A test to keep', result.regressionTest)}</details>`
}

function perInput(label: string, { inputs }: Report, contents: Content[]): Content {
  return inputs.map(({ name }, index) =>
    block(inputs.length > 1 ? `${label}: ${name}` : label, contents[index]),
  )
}

function block(label: string, content: Content): Content {
  return content === undefined ? undefined : html`<h3>${label}</h3>${code(label, content)}`
}

function visible(content: string | undefined, kind: ReportedInput['kind']): string | undefined {
  return content === undefined ? undefined : (kind === 'text' ? visibleText : visibleCode)(content).join('\n')
}

function withHoles(pattern: string, holes: string[]): Content {
  if (holes.length === 0) return pattern
  const names = holes.toSorted((a, b) => b.length - a.length).map(escapeRegExp)
  return pattern
    .split(new RegExp(`(${names.join('|')})`))
    .map((part, index) => (index % 2 === 1 ? html`<mark class="hole">${part}</mark>` : part))
}
