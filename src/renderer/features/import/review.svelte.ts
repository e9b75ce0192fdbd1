import { monsterOf, type Doubt, type Draft, type Reading } from '@shared/bestiary/read/reading'
import { alike } from '@shared/bestiary/read/twins'
import type { Monster } from '@shared/model/monster'
import { fraction, signed } from '@shared/text/format'
import { workspace } from '../../state/workspace.svelte'
import { usualArrival, type Arrival } from '../common/arrival'

/** What a ruling rests on. A doubt about one of these waits for the DM's answer. */
const DECISIVE = ['name', 'hitDice', 'turnResistance', 'turnImmune'] as const

/** One creature of a paste, as the DM corrects it. */
export class Review {
  readonly reading: Reading
  draft: Draft
  arrival: Arrival
  taken = $state(true)
  replacing = $state(false)

  constructor(reading: Reading) {
    this.reading = reading
    this.draft = $state({ ...reading.draft, type: reading.draft.type ?? 'undead' })
    this.arrival = $state({ ...usualArrival(), count: reading.count })
  }

  doubts(about: Doubt['about']): boolean {
    return this.reading.doubts.some((doubt) => doubt.about === about)
  }

  get unanswered(): boolean {
    const { draft } = this
    return !draft.name?.trim() || DECISIVE.some((about) => this.doubts(about) && draft[about] === null)
  }

  /** "4 HD, +2 turn resistance": enough to check a list of creatures without opening each. */
  get gist(): string {
    const { hitDice, turnResistance, turnImmune } = this.draft
    return [
      hitDice && `${fraction(hitDice)} HD`,
      turnImmune ? 'immune to turning' : turnResistance && `${signed(turnResistance)} turn resistance`,
      this.reading.doubts.some(({ about, kept }) => kept || !DECISIVE.some((asked) => asked === about)) &&
        'worth a look',
    ]
      .filter(Boolean)
      .join(', ')
  }

  /** The DM's own monster of the same name. */
  get namesake(): Monster | undefined {
    const name = this.draft.name?.trim().toLowerCase()
    return workspace.library?.monsters.findLast((monster) => monster.name.toLowerCase() === name)
  }

  /** Null until its Hit Dice are known. */
  get monster(): Monster | null {
    const draft = $state.snapshot(this.draft)
    if (draft.hitDice === null) return null
    const hitPointDice = draft.hitDice === this.reading.draft.hitDice ? draft.hitPointDice : ''
    return monsterOf({ draft: { ...draft, name: draft.name?.trim() || 'Unnamed', hitPointDice } })
  }

  /** The DM's own monster that differs from this one in nothing, so that there is no need to save it again. */
  get known(): Monster | undefined {
    const { monster } = this
    return monster
      ? workspace.library?.monsters.find((own) => own.name === monster.name && alike(own, monster))
      : undefined
  }
}
