import { wordParts, type Total } from '../combat/totals'
import { beingOfCharacter } from '../combat/creatures'
import { commandedBy, fightOf, hitDiceOf, sourceOf, turns, type Turning } from '../turners/turners'
import { usesOf, type PoolUses } from '../turners/uses'
import type { Campaign } from '../model/campaign'
import type { Outcome } from '../model/rules'
import { capitalised, counted, fraction, listed } from '../text/format'
import * as engine from '../turning'
import { sharedSaveDc } from '../turning/figures'
import { wordSunGains } from '../turning/text/modes'
import { useBoxes, type UseBoxes } from './boxes'
import { unbroken, wordAmountAs, wordEffects } from './card-words'
import { ladderOf, type Ladder } from './player-ladder'
import type { Fact } from './stat-block'

export interface PlayerPool extends Ladder {
  label: string
  uses: UseBoxes[]
  /** The figures with their working, then each mode. */
  facts: Fact[]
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

export function playerCardsOf(campaign: Campaign): PlayerCard[] {
  const ruleSet = engine.ruleSetOf(campaign.rules)
  const rulings = engine.rulingsInForce(campaign.rules, campaign.rulings)
  const { summary, modes } = ruleSet
  const spends = modes.some(({ amount }) => amount?.as === 'budget')
  const savers = [...new Set(modes.flatMap(({ save }) => save?.kinds ?? []))]
  const rule = [
    summary,
    'An attempt is a standard action with the holy symbol.',
    spends ? 'It takes the nearest first, and each creature affected takes its cost from the budget.' : '',
    spends ? engine.optionOf('leftover', rulings).meaning : '',
    savers.length > 0 ? `Any ${listed(savers, 'or')} gets a save.` : '',
    'Turn resistance, and the place itself, may make it harder than this card shows.',
  ].filter(Boolean)
  return campaign.party
    .map(beingOfCharacter)
    .filter((being) => turns(campaign, being))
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
  const { obstacle } = engine.turnerFiguresOf(source)
  const modes = engine.modesOf(rules, being.turning, uses.pool)
  const sunIn = (mode: string): string | null => engine.greaterOf(rules, being.turning, uses.pool, mode)
  const greater = modes.filter(({ id }) => sunIn(id) === 'daily')
  const head = { label: uses.label, uses: useBoxes(uses, greater.length > 0) }
  if (obstacle) {
    const facts = [{ label: 'For now', text: obstacle }]
    return { pool: { ...head, facts, hitDice: [], needs: [], results: [] }, outcomes: [] }
  }

  const setups = modes.map(({ id: mode }) => {
    const turner = engine.turnerOf({ ...source, mode })
    return engine.setUp({
      rules,
      rulings,
      turner,
      mode,
      greater: sunIn(mode) === 'always',
      skipAffected: true,
      creatures: [],
    })
  })
  const usual = setups[0]!
  const { level, checkBonus, range, commandLimit, ruleSet } = usual
  const saveDc = sharedSaveDc(ruleSet, usual.mode, usual.attempt.turner)
  const outcomes = modes.flatMap(({ consequences, noRoom }) => [
    ...consequences.map(({ outcome }) => outcome),
    noRoom,
  ])
  const worked = (label: string, figure: string | number, { parts }: Total): Fact => ({
    label,
    text: parts.length > 0 ? `${figure}, from ${wordParts(parts)}.` : String(figure),
  })
  const commanded = fraction(hitDiceOf(commandedBy(campaign, being.id)))
  const facts = [
    worked('Turning level', level.value, level),
    ...(usual.mode.gate
      ? [worked('Check', unbroken(engine.wordRoll('d20', checkBonus.value)), checkBonus)]
      : []),
    ...(saveDc ? [worked(`${capitalised(saveDc.save)} DC`, saveDc.value, saveDc)] : []),
    { label: 'Range', text: `${range} ft.` },
    ...setups.map(wordMode),
    ...(outcomes.includes('commanded')
      ? [{ label: 'Command limit', text: `${commandLimit} HD, of which ${commanded} are taken.` }]
      : []),
    ...greater.map(({ label, greater, amount }) => ({
      label: `Greater ${label.toLowerCase()}`,
      text: `${wordSunGains(greater!, amount)}. It spends a use too.`,
    })),
    ...(uses.pool === 'undead' ? being.turning.divineFeats : []).map((feat) => ({
      label: feat.name,
      text: `spends ${counted(feat.uses, 'use')}.`,
    })),
  ]
  return { pool: { ...head, facts, ...ladderOf(usual) }, outcomes }
}

function wordMode({ mode, amount, targets }: engine.Setup): Fact {
  const rolled = amount ? `${wordAmountAs({ as: amount.as, text: engine.wordAmount(amount) })}. ` : ''
  return { label: `${mode.label} (${targets.join(', ')})`, text: rolled + mode.help }
}
