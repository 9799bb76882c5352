import { Html } from './html.ts'

export const STYLE = new Html(`
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --code: #f3f4f6; --edge: #d5d9e0; --text: #1b1f24; --faint: #565e6b;
  --accent: #0b5cc4; --kept: #ffe08a; --hole: #d7e7ff; --added: #d5f5dc; --removed: #ffdcd9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1216; --card: #181c22; --code: #10141a; --edge: #333a45; --text: #e6e9ee; --faint: #9ba5b3;
    --accent: #7db4ff; --kept: #6b5200; --hole: #1c3a63; --added: #14401f; --removed: #57201d;
  }
}
* { box-sizing: border-box }
body { max-width: 72rem; margin: 0 auto; padding: 1.25rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.5rem }
h2 { margin: 0; font-size: 1.1rem }
h3 { margin: 1rem 0 .3rem; font-size: .9rem }
p, ol, ul { margin: .3rem 0 }
a { color: var(--accent) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
.note { color: var(--faint); font-size: .875rem }
section { margin-top: 1.25rem; padding: 1rem 1.25rem; border: 1px solid var(--edge); border-radius: 8px; background: var(--card) }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 1.5rem }
.code { max-height: 24rem; padding: .5rem .7rem; overflow: auto; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--code); font: 13px/1.45 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; tab-size: 4 }
.code details > div { content-visibility: auto; contain-intrinsic-height: auto 80rem }
.code summary { color: var(--accent); font-family: system-ui, sans-serif }
summary { cursor: pointer }
section > details { margin-top: .8rem }
section > details > summary { font-size: .9rem; font-weight: bold }
mark { border-radius: 3px; background: var(--kept); color: inherit; font-weight: bold }
mark.hole { background: var(--hole); font-style: italic; font-weight: normal }
ins, del { display: block; background: var(--added); text-decoration: none }
del { background: var(--removed) }
svg { display: block; width: 100%; max-width: 32rem }
svg text { fill: var(--faint); font-size: 11px }
.grid { stroke: var(--edge) }
.line { fill: none; stroke: var(--accent); stroke-width: 2 }
`)
