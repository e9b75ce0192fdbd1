import { LIMITS } from '../../model/limits'
import { RULE_LIMITS } from '../../model/rule-limits'
import type { ModeData, Rules, RuleSetData } from '../../model/rule-set'
import type { Rulings } from '../../model/rules'
import { BUILT_IN_RULES, ruleSetOf } from '../rule-sets'
import { rulingsInForce, rulingsOf } from '../rulings'

const LONGEST_STEM = 70

/** The first of "Turn", "Turn 2" and so on that is not taken. */
function unused(wanted: string, joint: string, taken: readonly string[]): string {
  let free = wanted
  for (let number = 2; taken.includes(free); number++)
    free = `${wanted.slice(0, LONGEST_STEM)}${joint}${number}`
  return free
}

/** With an id and a name that neither those built in nor any of `own` has. */
function setApart(data: RuleSetData, own: readonly RuleSetData[]): RuleSetData {
  const others = [...BUILT_IN_RULES, ...own].map(ruleSetOf)
  const taken = (field: 'id' | 'name'): string[] => others.map((other) => other[field])
  return { ...data, id: unused(data.id, '-', taken('id')), name: unused(data.name, ' ', taken('name')) }
}

/** With a table's own rulings as its defaults, so that it plays as that table does. */
export function asRuled(rules: Rules, chosen: Partial<Rulings>): RuleSetData {
  const { data } = ruleSetOf(rules)
  const inForce = rulingsInForce(rules, chosen)
  const ruled = Object.fromEntries(rulingsOf(rules).map(({ id }) => [id, inForce[id]]))
  return { ...data, rulings: { ...data.rulings, ...ruled } }
}

/** Without the hand-written help, which a change would make untrue. The compiler words it afresh. */
export function copyOfMode({ help, ...mode }: ModeData, beside: readonly ModeData[]): ModeData {
  const taken = (field: 'id' | 'label'): string[] => beside.map((other) => other[field])
  return { ...mode, id: unused(mode.id, '-', taken('id')), label: unused(mode.label, ' ', taken('label')) }
}

/** One for the DM to change. */
export function copyOfRules(original: RuleSetData, id: string, own: readonly RuleSetData[]): RuleSetData {
  const { summary, decided, ...data } = original
  const copy = {
    ...data,
    id,
    name: `${data.name}, my way`.slice(0, LIMITS.name),
    basedOn: data.id,
    origin: data.basedOn
      ? data.origin
      : `${data.origin ?? data.name}, with changes`.slice(0, RULE_LIMITS.text),
    modes: data.modes.map((mode) => copyOfMode(mode, [])),
  }
  return setApart(copy, own)
}

/** The same whatever the order of their fields. */
function contentOf(data: object): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  )
}

export function areSameRules(one: RuleSetData, other: RuleSetData): boolean {
  return contentOf(one) === contentOf(other)
}

/** One from another table: the twin that is here already, or else itself, renamed so that it replaces nothing. */
export function admitRules(data: RuleSetData, own: readonly RuleSetData[]): RuleSetData {
  const twin = own.find(
    (each) =>
      each.name.startsWith(data.name.slice(0, LONGEST_STEM)) &&
      areSameRules(each, { ...data, id: each.id, name: each.name }),
  )
  return twin ?? setApart(data, own)
}
