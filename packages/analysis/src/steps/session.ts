/** Shows the search for the smallest test to the driver as it would any other. */
import type { Outcome, Reduction, SerialSession, Trial } from '@boildown/driver'
import { digest } from '@boildown/formats'
import { Printer, withBreaks } from './print.ts'
import { type Asking, StepSearch, type StepsPlan } from './search.ts'
import type { SmallerTest } from './smaller-test.ts'

export interface StepsSession extends SerialSession {
  /** Of the search that was started last. */
  result(): Pick<StepSearch, 'best' | 'culprit'>
}

export const sourceOfSteps = (test: SmallerTest): string => withBreaks(new Printer(test).steps())

/** The one value of each trial is its `Edits`. `show` gives the text for a report. */
export function startSteps(
  original: SmallerTest,
  plan: StepsPlan,
  show: (test: SmallerTest) => string,
): StepsSession {
  const sizeBefore = sourceOfSteps(original).length
  let latest: StepSearch

  function reductionOf(test: SmallerTest): Reduction {
    const shown = show(test)
    const sizeAfter = test === original ? sizeBefore : Math.min(shown.length, sizeBefore)
    return { inputs: [], test: shown, key: trialOf(test, 'reduce').key, sizeBefore, sizeAfter }
  }

  function session(): SerialSession {
    const search = new StepSearch(original, plan, trialOf)
    latest = search
    function* trials(): Asking<Outcome> {
      yield* search.run()
      const confirmed = search.best === original || (yield trialOf(search.best, 'confirm')) === 'fails'
      return { ...reductionOf(search.best), confirmed, complete: !search.isStopped, originals: () => [] }
    }
    return {
      original: trialOf(original, 'reduce'),
      search: trials(),
      restart: session,
      best: () => reductionOf(search.best),
    }
  }
  return { ...session(), result: () => latest }
}

function trialOf(test: SmallerTest, purpose: Trial['purpose']): Trial {
  const text = sourceOfSteps(test)
  const codeOf = new Printer(test, true)
  return {
    key: digest(text),
    purpose,
    values: () => [test.edits((literal) => withBreaks(codeOf.print(literal)))],
    text: () => text,
  }
}
