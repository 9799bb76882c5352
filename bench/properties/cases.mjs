// The shrinking challenges (jlink's 13, then the nesevis fork's), written from their descriptions
// with everyday fast-check arbitraries. Works with fast-check 4 and 5.
//
// Case: { id, arbitrary, holds(value), isSmallest(value), show(value) } plus
//   smallest      the target, as text
//   size(value)   a count of parts, blind to which numbers fill them; smallestSize is the target's
// isSmallest/show/size are meant for values that fail.

export const json = JSON.stringify
export const sum = (xs) => xs.reduce((a, b) => a + b, 0)
export const product = (xs) => xs.reduce((a, b) => a * b, 1)
export const ascending = (xs) => [...xs].sort((a, b) => a - b)

/** Fills in show and isSmallest for cases whose target is one value (or one of a few). */
export function define({ targets, show = json, ...rest }) {
  return { show, smallest: targets?.join(' or '), isSmallest: (v) => targets.includes(show(v)), ...rest }
}

/** Runs commands against a fresh world; answers whether all held and which steps ran. */
export function play(fc, commands, makeWorld) {
  const world = { ...makeWorld(), steps: [], ok: true }
  try {
    fc.modelRun(() => ({ model: world, real: world }), commands)
  } catch (error) {
    if (world.ok) throw error
  }
  return world
}
export function command(label, act, check = () => true) {
  return {
    check,
    run(world) {
      world.steps.push(label)
      if (act(world) === false) {
        world.ok = false
        throw new Error(`${label} disagrees with the model`)
      }
    },
    toString: () => label,
  }
}
