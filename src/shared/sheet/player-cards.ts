import { beingOfCharacter } from '../combat/creatures'
import { commandedBy, fightOf, hitDiceOf, sourceOf, turns, type Turning } from '../turners/turners'
import { usesOf, type PoolUses } from '../turners/uses'
import type { Campaign } from '../model/campaign'
import type { Outcome } from '../model/rules'
import { counted, fraction, listed } from '../text/format'
import * as engine from '../turning'
import { useBoxes, type UseBoxes } from './boxes'
import { rowOf, type CardRow } from './card-rows'
import { wordAmount, wordEffects, wordNeeded, wordRoll } from './card-words'
import type { Fact } from './stat-block'
import { groupsOf } from './subjects'

export interface PlayerPool {
  label: string
  uses: UseBoxes[]
  /** The figures with their working, then each mode. */
  facts: Fact[]
  /** The face that the usual mode needs against plain Hit Dice. */
  ladder: { hitDice: string; needed: string }[]
  /** What it then does, by Hit Dice. */
  results: Fact[]
}

/** Made from the character alone, so it can give away no monster and no site. */
export interface PlayerCard {
  id: string
  name: string
  rulesName: string
  pools: PlayerPool[]
  rule: string[]
  effects: Fact[]
}

type Rung = CardRow & { top: boolean }

/** No face of a d20 reaches this far above the turning level plus the check's bonus. */
const HEADROOM = 11

export function playerCardsOf(campaign: Campaign): PlayerCard[] {
  const ruleSet = engine.ruleSetOf(campaign.rules)
  const rulings = engine.rulingsInForce(campaign.rules, campaign.rulings)
  const rule = [
    ruleSet.summary,
    `An attempt is a standard action with the holy symbol. It reaches ${engine.TURNING_RANGE} ft, nearest first, and each creature affected takes its Hit Dice from the budget.`,
    engine.optionOf('leftover', rulings).meaning,
    ruleSet.save ? `Any ${listed(ruleSet.save.kinds, 'or')} gets a Will save.` : '',
    'Turn resistance, and the place itself, may make it harder than this card shows.',
  ].filter(Boolean)
  return campaign.party
    .map(beingOfCharacter)
    .filter(turns)
    .map((being) => {
      const pools = usesOf(campaign, fightOf(campaign, being), being).map((uses) =>
        poolOf(campaign, being, uses),
      )
      return {
        id: being.id,
        name: being.label,
        rulesName: ruleSet.name,
        pools: pools.map(({ pool }) => pool),
        rule,
        effects: wordEffects(
          campaign.rules,
          pools.flatMap(({ outcomes }) => outcomes),
        ),
      }
    })
}

function poolOf(
  campaign: Campaign,
  being: Turning,
  uses: PoolUses,
): { pool: PlayerPool; outcomes: Outcome[] } {
  const { rules, rulings } = campaign
  const source = { ...sourceOf(campaign, being), pool: uses.pool }
  const { obstacle } = engine.figuresOf(source)
  const modes = engine.modesOf(rules, being.turning, uses.pool)
  const greater = modes.filter(({ id }) => engine.offersGreater(rules, being.turning, uses.pool, id))
  const head = { label: uses.label, uses: useBoxes(uses, greater.length > 0) }
  if (obstacle)
    return {
      pool: { ...head, facts: [{ label: 'For now', text: obstacle }], ladder: [], results: [] },
      outcomes: [],
    }

  const setups = modes.map(({ id: mode }) => {
    const turner = engine.turnerOf({ ...source, mode })
    return engine.setUp({ rules, rulings, turner, mode, greater: false, skipAffected: true, creatures: [] })
  })
  const { level, checkBonus } = setups[0]!
  const ladders = setups.map(rungsOf)
  const rungs = ladders[0]!
  const outcomes = ladders.flat().map(({ result }) => result)
  const worked = (figure: string, { parts }: engine.Total): string =>
    parts.length > 0 ? `${figure}, from ${engine.wordParts(parts)}.` : figure
  const commanded = fraction(hitDiceOf(commandedBy(campaign, being.id)))
  const facts = [
    { label: 'Turning level', text: worked(String(level.value), level) },
    { label: 'Check', text: worked(wordRoll('d20', checkBonus.value), checkBonus) },
    ...setups.map(wordMode),
    ...(outcomes.includes('commanded')
      ? [{ label: 'Command limit', text: `${level.value} HD, of which ${commanded} are taken.` }]
      : []),
    ...greater.map(wordGreater),
    ...(uses.pool === 'undead' ? being.turning.divineFeats : []).map((feat) => ({
      label: feat.name,
      text: `spends ${counted(feat.uses, 'use')}.`,
    })),
  ]
  const ladder = groupsOf(rungs, ({ needed }) => wordNeeded(needed)).map((run) => ({
    hitDice: spanOf(run),
    needed: wordNeeded(run[0].needed),
  }))
  const results = groupsOf(rungs, wordResult).map((run) => ({
    label: `${spanOf(run)} HD`,
    text: wordResult(run[0]),
  }))
  return { pool: { ...head, facts, ladder, results }, outcomes }
}

function rungsOf(setup: engine.Setup): Rung[] {
  const length = setup.level.value + Math.max(0, setup.checkBonus.value) + HEADROOM
  return Array.from({ length }, (_, index) => {
    const creature = engine.creatureOf({ id: 'any', hitDice: index + 1, kinds: [...setup.targets] })
    return { ...rowOf(setup, { name: '', creature }), top: index === length - 1 }
  })
}

/** "4", "1–3", "12+". */
function spanOf(run: [Rung, ...Rung[]]): string {
  const [first, last] = [run[0], run.at(-1)!]
  if (last.top) return `${first.hitDice}+`
  return first === last ? `${first.hitDice}` : `${first.hitDice}–${last.hitDice}`
}

function wordResult({ result, miss, natural20 }: CardRow): string {
  return `${[result, miss && `${miss} even on a miss`, natural20 && `${natural20} on a natural 20`].filter(Boolean).join(', ')}.`
}

function wordMode({ mode, damage, targets }: engine.Setup): Fact {
  const amount = damage ? `${wordAmount({ ...damage, bonus: damage.bonus.value })}. ` : ''
  return { label: `${mode.label} (${targets.join(', ')})`, text: amount + mode.help }
}

function wordGreater({ label, damage }: engine.ModeRule): Fact {
  const gain = damage?.kind === 'budget' ? 'destroys all that it pays for' : 'doubles the damage'
  return { label: `Greater ${label.toLowerCase()}`, text: `${gain}. It spends a use too.` }
}
