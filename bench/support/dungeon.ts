import { bundledMonster } from '@shared/bestiary/bundled'
import type { Command } from '@shared/campaign/commands'
import { newCampaign, reduce } from '@shared/campaign/reduce'
import { rollDie, seededRandom } from '@shared/dice/dice'
import type { Campaign } from '@shared/model/campaign'
import { CharacterSheet } from '@shared/model/character'
import type { Segment, Square } from '@shared/model/map'

const KINDS = ['human-warrior-skeleton', 'ghoul', 'wight', 'ghast', 'mummy']

/** Curved cave walls in runs of 40 short pieces, as map makers export them. None crosses the middle. */
function caveWalls(side: number, count: number, random: () => number): Segment[] {
  const walls: Segment[] = []
  while (walls.length < count) {
    let [x, y, heading] = [random() * side, random() * side, random() * 2 * Math.PI]
    for (let piece = 0; piece < 40 && walls.length < count; piece++) {
      heading += (random() - 0.5) * 0.6
      const [toX, toY] = [x + Math.cos(heading) / 4, y + Math.sin(heading) / 4].map((each) =>
        Number(each.toFixed(6)),
      ) as [number, number]
      if (Math.hypot(x - side / 2, y - side / 2) > 3) walls.push([x, y, toX, toY])
      ;[x, y] = [toX, toY]
    }
  }
  return walls
}

/** A fight under way on a square map: a cleric with a speed of 30 in the middle, and undead strewn all over. */
export function dungeon(side: number, walls: number, creatures: number): Campaign {
  const random = seededRandom(14)
  let campaign = newCampaign('dungeon', 'Dungeon', 'standard')
  const run = (command: Command): void => void (campaign = reduce(campaign, command).campaign)
  const turning = { classes: { cleric: 8 }, charisma: 16 }
  run({ type: 'addCharacter', sheet: CharacterSheet.parse({ name: 'Maerwen', speed: 30, turning }) })
  run({ type: 'createEncounter', name: 'Caves', withParty: true })
  const encounterId = campaign.encounters[0]!.id
  for (let index = 1; index < creatures; index++)
    run({ type: 'addMonsters', encounterId, monster: bundledMonster(KINDS[index % KINDS.length]!), count: 1 })

  const map = { name: 'Caves', width: side, height: side, picture: null, doors: [], difficult: [] }
  run({ type: 'addMap', map: { ...map, walls: caveWalls(side, walls, random) }, encounterId })
  const { order } = campaign.encounters[0]!
  const anywhere = (): Square => [rollDie(side, random) - 1, rollDie(side, random) - 1]
  const moves = order.map((id, index) => ({ id, to: index ? anywhere() : ([side / 2, side / 2] as Square) }))
  run({ type: 'moveOnMap', encounterId, moves, placed: true })
  run({ type: 'setInitiative', encounterId, ids: order, count: 10 })
  run({ type: 'setInitiative', encounterId, ids: [order[0]!], count: 20 })
  run({ type: 'startEncounter', encounterId })
  return campaign
}
