/**
 * `object.method(a)` becomes `site.call((object, args) => object.method(...args[0]), object, [[a]])`.
 * The operands are evaluated where they stood, and the runtime makes the call.
 */

import type { CallExpression, NewExpression, Node, OptionalCallExpression } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { type ModuleWriter, siteOf, type Use, type Written } from './module-writer.ts'
import { requiredModule } from './scopes.ts'
import { type CallInfo, LOOKUP, NONE, type SiteIndex } from './sites.ts'
import { chainOf, descendantsOf, endOf, isFunction, keyOf, nameOf, startOf, unwrap } from './syntax.ts'
import { type AssertionSyntax, declaresTests, isHoisted } from './test-api.ts'

type CallNode = CallExpression | NewExpression | OptionalCallExpression

const LONGEST_CALLEE = 80

export function writeCall(writer: ModuleWriter, node: CallNode, use: Use): Written {
  const callee = unwrap(node.callee)
  const { root } = chainOf(callee)
  const rootName = nameOf(root)
  const declarer = declaresTests(node)
  const isNew = node.type === 'NewExpression'
  if (isHoisted(node) || root.type === 'MetaProperty' || hasMetaArgument(node)) return writer.verbatim(node)
  if (callee.type === 'Import' || /^(require|eval)$/.test(nameOf(callee) ?? '')) {
    const from = requiredModule(node) ?? ''
    return writer.hook({ type: 'literal', operands: [], from }, writer.verbatim(node).code)
  }
  if (root.type === 'Super' || (declarer !== undefined && !writer.scopes.isLocal(declarer))) {
    if (conventions.holdsSteps.test(declarer ?? ''))
      writer.testFunctions.push(...node.arguments.filter(isFunction))
    const isSuiteHook = conventions.suiteHook.test(declarer ?? '')
    return { code: (isSuiteHook ? writeSuiteHook : writeUnhookedChain)(writer, node).code, operands: [] }
  }

  const method =
    !isNew && (callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression')
      ? callee
      : undefined
  const name = keyOf(callee) ?? nameOf(callee)
  const written = writer.verbatim(callee).code
  const isGlobal =
    rootName !== undefined &&
    (conventions.runnerGlobal.test(rootName) || writer.scopes.resolve(rootName) === undefined)
  const startsAtRoot = chainOf(callee).steps.every((step) => typeof step === 'string')
  const site = callSite(writer, node, use, {
    name,
    part: method?.type === 'MemberExpression' && !method.computed ? writer.part('link', node) : undefined,
    source:
      (isNew ? 'new ' : '') +
      (written.length > LONGEST_CALLEE || written.includes('\n') ? `….${name}` : written),
    method: method !== undefined,
    global: isGlobal && startsAtRoot ? rootName : undefined,
  })
  const index = writer.add(site)
  const target = writer.write(method?.object ?? callee)
  site.target = siteOf(target)
  const args = `[${unlessCut(site, index, writeArguments(writer, site, index, node.arguments))}]`

  // The parameter takes the user's name, so that `x.y is not a function` reads as it did.
  const self = nameOf(unwrap(method?.object ?? callee))?.replace(/^(args|key)$/, '_$1') ?? 'target'
  const dot = method?.type === 'OptionalMemberExpression' ? '?.' : method?.computed ? '' : '.'
  const access = method ? dot + (method.computed ? '[key]' : writer.verbatim(method.property).code) : ''
  const isOptional = node.type === 'OptionalCallExpression' && node.optional
  const invocation = invocationOf(`${isNew ? 'new ' : ''}${self}${access}${isOptional ? '?.' : ''}`, node)
  const key = method?.computed ? `, ${writer.write(method.property).code}` : ''
  return {
    code: ` ${LOOKUP}(${index}).call((${self}, args, key) => ${invocation}, (${target.code}), ${args}${key})`,
    operands: [{ site: index }],
  }
}

/** A compiler for ES5 turns a spread into `.apply`, which has another error for what is no function. */
function invocationOf(callee: string, { arguments: written }: CallNode): string {
  const spread = `${callee}(...args[0])`
  if (written.some(({ type }) => type === 'SpreadElement')) return spread
  const listed = written.map((_, index) => `args[0][${index}]`)
  return `args[0].length === ${listed.length} ? ${callee}(${listed.join(', ')}) : ${spread}`
}

export function writeAssertion(
  writer: ModuleWriter,
  node: Node,
  assertion: AssertionSyntax,
  use: Use,
): Written {
  const { style, words, invocation, argumentLists } = assertion
  const site = callSite(writer, node, use, {
    method: false,
    assertion: { style, words },
    part: writer.part('matcher', node),
  })
  const index = writer.add(site)
  const [subject = '', ...rest] = argumentLists.map((list) => writeArguments(writer, site, index, list))
  const args = `[${[subject, ...rest.map((list) => unlessCut(site, index, list))].join(', ')}]`
  return {
    code: ` ${LOOKUP}(${index}).call((_, args) => ${invocation}, undefined, ${args})`,
    operands: [{ site: index }],
  }
}

/** A hooked call evaluates its arguments even where `?.` would skip them, so they must do nothing. */
export function canHookOptionalCall({ callee, optional, arguments: args }: OptionalCallExpression): boolean {
  const isInert = (node: Node): boolean =>
    !/^(\w*Call|New|Await|Yield|Assignment|Update|Member)Expression$/.test(node.type)
  const followsMark = optional || (callee.type === 'OptionalMemberExpression' && callee.optional)
  return followsMark && args.every((arg) => [...descendantsOf(arg)].every(isInert))
}

/** Hooks only the arguments and the start of `a.b(c)?.d`, where a hook in between would change its meaning. */
export function writeUnhookedChain(writer: ModuleWriter, node: Node): Written {
  const inner = unwrap(node)
  const isLink = /^(Optional)?(Member|Call)Expression$/.test(inner.type)
  if (inner.type === 'TaggedTemplateExpression') return writer.verbatim(node)
  if (!isLink) return declaresTests(inner) ? writer.verbatim(node) : writer.write(node)
  const next = 'callee' in node ? node.callee : 'object' in node ? node.object : undefined
  // What stands before a `?.` is complete, and can have a hook. A method would lose its receiver by one.
  if (node.type === 'OptionalMemberExpression' && node.optional) return writer.splice(node)
  return writer.splice(node, (child) =>
    child === next || node !== inner ? writeUnhookedChain(writer, child) : writer.write(child),
  )
}

/** Bundlers look for `new URL('./file', import.meta.url)` as it is written. */
function hasMetaArgument(node: CallNode): boolean {
  return (
    node.type === 'NewExpression' && node.arguments.some((each) => chainOf(each).root.type === 'MetaProperty')
  )
}

function callSite(
  writer: ModuleWriter,
  node: Node,
  { discarded = false, awaited = false }: Use,
  details: Pick<CallInfo, 'name' | 'source' | 'method' | 'global' | 'assertion' | 'part'>,
): CallInfo {
  const { conditions } = writer
  return {
    type: 'call',
    end: endOf(node),
    target: NONE,
    operands: [],
    discarded,
    awaited,
    conditions,
    ...details,
  }
}

function writeArguments(writer: ModuleWriter, site: CallInfo, host: SiteIndex, list: Node[]): string {
  const writeOne = (argument: Node): string => {
    const written = writer.write(argument, { host })
    site.operands.push({ site: siteOf(written), spread: argument.type === 'SpreadElement' || undefined })
    return list.length > 1 && !site.assertion ? writer.optional(argument, written.code) : written.code
  }
  return `[${list.map(writeOne).join(', ')}]`
}

const unlessCut = ({ part }: CallInfo, index: SiteIndex, list: string): string =>
  part ? `${LOOKUP}(${index}).isCut() ? [] : ${list}` : list

/** Its function is noted, so that it can be run again. One with parameters needs the runner for that. */
function writeSuiteHook(writer: ModuleWriter, node: CallNode): Written {
  const part = { kind: 'suite hook', start: startOf(node), end: endOf(node) } as const
  return writer.splice(node, (child) => {
    if (child === node.callee) return writer.verbatim(child)
    const written = writer.write(child)
    const isPlain = isFunction(child) && 'params' in child && child.params.length === 0
    return isPlain ? writer.hook({ type: 'suite hook', part }, written.code) : written
  })
}
