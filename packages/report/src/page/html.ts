import { visibleMarks } from '../visible.ts'

/** Markup that this package wrote. Any other value in a template is text. */
export class Html {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Content = Html | string | number | false | undefined | Content[]

export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.map((markup, index) => markup + render(values[index])).join(''))
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function render(content: Content): string {
  if (content instanceof Html) return content.source
  if (Array.isArray(content)) return content.map(render).join('')
  if (content === false || content === undefined) return ''
  return visibleMarks(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
}

/** Content that is shown as it is, and can be scrolled by keyboard. */
export function code(label: string, content: Content): Html {
  return html`<div class="code" tabindex="0" role="group" aria-label="${label}">${content}</div>`
}
