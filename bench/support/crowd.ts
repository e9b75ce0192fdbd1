import { bundledMonster } from '@shared/bestiary/bundled'
import { reduce } from '@shared/campaign/reduce'
import { initiativeRoll } from '@shared/campaign/rolls'
import { sampleCampaign } from '@shared/campaign/sample'
import { seededRandom } from '@shared/dice/dice'

/** The sample's fight, with ghouls added until it has so many combatants. */
export function crowded(size: number) {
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
