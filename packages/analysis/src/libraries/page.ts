/** What a page shows, for Testing Library's queries and jest-dom's matchers on any DOM. */
import { conventions } from '@boildown/conventions'
import { field } from '@boildown/failure'

interface Element {
  nodeType: number
  tagName: string
  textContent: string | null
  parentElement: Element | null
  getAttribute(name: string): string | null
  querySelectorAll(selector: string): Iterable<Element>
}

export interface Page {
  /** The texts of all elements, by their addresses. */
  texts: Record<string, string[]>
  /** The address of the element that the failing line found. */
  found?: string | undefined
}

const LONGEST_TEXT = 200

export const isElement = (value: unknown): value is Element => field(value, 'nodeType') === 1

export const isQueryName = (name: string | undefined): boolean => conventions.selects.test(name ?? '')

const textOf = ({ textContent }: Element): string => (textContent ?? '').replace(/\s+/g, ' ').trim()

/** It holds no position, so that it stays the same as rows go. */
function addressOf(element: Element): string {
  const marks = ['role', 'data-testid'].map((name) => element.getAttribute(name) ?? '')
  return `${element.parentElement ? addressOf(element.parentElement) : ''}/${[element.tagName, ...marks]}`
}

/** `found` is what a query gave. Undefined where there is no page. */
export function pageIn(realm: object, found: unknown): Page | undefined {
  const body = field(field(realm, 'document'), 'body')
  if (!isElement(body)) return undefined
  const texts: Page['texts'] = {}
  for (const element of body.querySelectorAll('*')) {
    const address = addressOf(element)
    texts[address] = [...(texts[address] ?? []), textOf(element).slice(0, LONGEST_TEXT)]
  }
  const [first] = [found].flat()
  return { texts, found: isElement(first) ? addressOf(first) : undefined }
}

/** What a matcher of jest-dom compares with an exact value. */
export function comparedPartOfElement(
  matcher: string,
  element: Element,
  expected: unknown[],
): { value: unknown } | undefined {
  if (matcher === 'toHaveTextContent') return { value: textOf(element) }
  if (matcher === 'toHaveValue' && expected.length > 0) return { value: field(element, 'value') }
  return matcher === 'toHaveAttribute' && expected.length > 1
    ? { value: element.getAttribute(String(expected[0])) }
    : undefined
}
