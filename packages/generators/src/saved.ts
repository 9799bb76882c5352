import { Choice, type Kind, NO_RANGE } from './choice.ts'

/** Choices as plain JSON: all that a replay needs. */
export type SavedChoice = [kind: Kind, label: string, value: string, ...children: SavedChoice[]]

export function saveChoices({ facts, children }: Choice): SavedChoice {
  return [facts.kind, facts.label, String(facts.value), ...children.map(saveChoices)]
}

export function loadChoices([kind, label, value, ...children]: SavedChoice): Choice {
  return new Choice({ ...NO_RANGE, kind, label, value: BigInt(value) }, children.map(loadChoices))
}
