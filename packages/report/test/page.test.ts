// biome-ignore-all lint/performance/useDomNodeTextContent: innerText tells what is laid out
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import puppeteer from 'puppeteer-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { formatPage } from '../src/page/page.ts'
import { resultWith } from './results.ts'

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
)
const chromium = [process.env.CHROMIUM ?? '', ...onPath].find(existsSync)
const offline = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-component-update', '--disable-quic']
const hostile =
  '</div></title></style><script>document.title="run"</script><img src="x.png" onerror="document.title=`run`"><!-- &amp; "'
const lines = (count) =>
  Array.from({ length: count }, (_, index) => `line ${index} <b>of 😀 text</b>\n`).join('')
const large = [lines(18_000), '~', ` and after\n${'😀 one long line '.repeat(30_000)}`]

const causes = [
  [
    resultWith({
      name: hostile,
      minimal: hostile,
      pattern: '<p><word> <number < 0></p>',
      holes: ['<word>', '<number < 0>'],
      originals: [[hostile, hostile, '\u202e\0']],
      failsWith: { error: hostile, at: hostile },
      baseline: { revision: hostile, before: '<i>9', now: '<i>10' },
      regressionTest: hostile,
      change: { revision: hostile, total: 2, hunks: [{ file: hostile, line: 1, lines: ['-<b>', '+<i>'] }] },
      earlierTests: { tests: [{ file: hostile, name: hostile }] },
    }),
  ],
  [resultWith({ minimal: '~', originals: [large] })],
]

if (!chromium)
  console.warn('The tests of the page are skipped: install Chromium, or set CHROMIUM to its path.')

describe.runIf(chromium)('the page, in Chromium', () => {
  let folder
  let browser
  let page
  const requests = []
  const textsOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent))

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boildown-page-'))
    writeFileSync(
      join(folder, 'report.html'),
      formatPage(
        { causes, unreduced: [{ test: { file: 'a.test.js', name: hostile }, reason: hostile }] },
        new Date(0),
      ),
    )
    // Chromium has no sandbox as root, which is who runs tests in most containers.
    const args = process.getuid?.() === 0 ? [...offline, '--no-sandbox'] : offline
    browser = await puppeteer.launch({ executablePath: chromium, args, pipe: true })
    page = await browser.newPage()
    page.on('request', (request) => requests.push(request.url()))
    await page.goto(pathToFileURL(join(folder, 'report.html')).href)
  })

  afterAll(async () => {
    await browser?.close()
    rmSync(folder, { recursive: true })
  })

  test('asks for nothing but itself, and shows markup as text', async () => {
    expect(requests).toEqual([page.url()])
    expect(await page.title()).toBe('boildown: 2 of 3 failures boil down to 2 causes')
    expect(await page.$$('script, img, b, i')).toEqual([])
    expect(
      await textsOf('#cause-1 [aria-label="Minimal input"], #cause-1 [aria-label="A test to keep"]'),
    ).toEqual([hostile, hostile])
    expect(await textsOf('#cause-1 [aria-label="Original input"]')).toEqual([
      `${hostile}${hostile}⟨U+202E⟩⟨NUL⟩`,
    ])
    expect(await textsOf('[aria-label^="Before ("], [aria-label="Now"]')).toEqual(['<i>9', '<i>10'])
  })

  test('marks what survived and the holes, and plots the sizes', async () => {
    expect(await textsOf('[aria-label="Original input"] mark')).toEqual([hostile, '~'])
    expect(await textsOf('mark.hole')).toEqual(['<word>', '<number < 0>'])
    const plot = await page.$eval('svg', (svg) => [
      svg.ariaLabel,
      svg.querySelector('.line').getBBox().height > 50,
    ])
    expect(plot).toEqual(['From 900 characters to 9 in 12 runs', true])
  })

  test('holds all of a 1 MB input, and lays out only the part around the mark', async () => {
    const { whole, shown } = await page.$eval('#cause-2 [aria-label="Original input"]', (original) => {
      const copy = original.cloneNode(true)
      for (const label of copy.querySelectorAll('summary')) label.remove()
      return { whole: copy.textContent, shown: original.innerText }
    })
    expect(whole.length).toBeGreaterThan(1_000_000)
    expect(whole === large.join('')).toBe(true)
    expect(shown).toMatch(/^17,998 more lines\n+line 17998 .*\nline 17999 .*\n~ and after\n/)
    expect(shown.length).toBeLessThan(500)
  })

  test('opens a fold by keyboard, and still lays out only what is in view', async () => {
    const focused = () => page.evaluate(() => document.activeElement.textContent.slice(0, 30))
    await page.keyboard.press('Tab')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    expect(page.url()).toMatch(/#cause-2$/)
    for (let count = 0; count < 5 && (await focused()) !== '17,998 more lines'; count++)
      await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    const laidOut = () =>
      page.$$eval('#cause-2 .code details[open] > div', (chunks) => {
        const skipped = chunks.filter((chunk) => chunk.innerText === '')
        return [chunks.length > 100, chunks[0].innerText.slice(0, 6), chunks.length - skipped.length < 10]
      })
    await expect.poll(laidOut, { timeout: 60_000 }).toEqual([true, 'line 0', true])
  })

  test.each(['light', 'dark'])('has text of enough contrast in %s', async (scheme) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }])
    const pairs = await page.$$eval('body, a, .note, .code, mark, summary, ins, del', (all) =>
      all.map((element) => {
        let ground = element
        while (getComputedStyle(ground).backgroundColor === 'rgba(0, 0, 0, 0)') ground = ground.parentElement
        return [getComputedStyle(element).color, getComputedStyle(ground).backgroundColor]
      }),
    )
    const shades = pairs.map((pair) => pair.map(luminance))
    expect(shades.every(([text, ground]) => text > ground === (scheme === 'dark'))).toBe(true)
    const contrasts = shades.map((pair) => (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05))
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5)
  })
})

/** As WCAG defines it. */
function luminance(color) {
  const linear = color.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}
