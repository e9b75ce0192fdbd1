import { bundledMonster } from '@shared/bestiary/bundled'
import { reduce } from '@shared/campaign/reduce'
import { initiativeRoll } from '@shared/combat/rolls'
import { sampleCampaign } from '@shared/campaign/sample'
import { seededRandom } from '@shared/dice/dice'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { seed } from '../e2e/fixtures/seed'
import { percentile, type Figure } from './support/figures'
import { openFight, timeNextTurn } from './support/next-turn'

const KEYS = 150

/** The sample's fight, with ghouls added until it has so many combatants. */
function crowded(size: number) {
  const sample = sampleCampaign('crowd')
  const { id: encounterId, order } = sample.encounters[0]!
  const count = size - order.length
  const { campaign } = reduce(sample, {
    type: 'addMonsters',
    encounterId,
    monster: bundledMonster('ghoul'),
    count,
  })
  const fight = campaign.encounters[0]!
  const ids = Object.values(fight.combatants)
    .filter(({ initiative }) => initiative === null)
    .map(({ id }) => id)
  return reduce(campaign, initiativeRoll(campaign, fight, { ids }, seededRandom(3))).campaign
}

async function keyToPaint(size: number, limit: number): Promise<Figure> {
  const lychgate = new Lychgate()
  try {
    await seed(lychgate.dataFolder, crowded(size))
    await openFight(lychgate)
    const times: number[] = []
    for (let key = 0; key < KEYS; key++) times.push((await timeNextTurn(lychgate)).painted)
    const measure = `Key to paint with ${size} combatants, 95th percentile`
    const detail = `median ${percentile(times, 50).toFixed(1)} ms`
    return { measure, value: percentile(times, 95), unit: 'ms', limit, detail }
  } finally {
    await lychgate.dispose()
  }
}

export default async function keys(): Promise<Figure[]> {
  const hundred = await keyToPaint(100, 50)
  // Five times the hundred's own figure is the stricter reading of the limit.
  return [hundred, await keyToPaint(500, 5 * Math.min(hundred.value, 50))]
}
