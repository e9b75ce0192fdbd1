import type { Being } from '../../combat/creatures'
import { harmWorking, wordHarm, type Harm } from '../../combat/damage/harm'
import { wordSave } from '../../combat/saving-throw'
import type { Encounter } from '../../model/encounter'
import { LIMITS } from '../../model/limits'
import { log } from './handler'
import { ending, mend, wound } from './wounds'

/** Changes the vitals, and returns the harm with the healing that there was room for. */
export function applyHarm(target: Being, harm: Harm): Harm {
  const { vitals, out } = target
  const healing = out ? 0 : mend(target, harm.healing)
  wound(target, harm.lethal)
  vitals.nonlethal = Math.min(LIMITS.hitPoints, vitals.nonlethal + harm.nonlethal)
  if (harm.massive?.made === false) vitals.slain = true
  return { ...harm, healing }
}

/** What follows a subject or a blow in the log: " (9 slashing; −5 DR 5/—)", and any save against massive damage. */
export function harmRemarks(harm: Harm): string {
  const { massive } = harm
  const working = harmWorking(harm)
  const shock =
    massive && `, ${massive.made ? 'survives' : 'succumbs to'} massive damage (${wordSave(massive)})`
  return `${working && ` (${working})`}${shock ?? ''}`
}

/** Applies what `resolveHarm` gave, and logs it. `aside` follows the name: "saves and", "is burning and". */
export function landHarm(encounter: Encounter | null, target: Being, harm: Harm, aside: string = ''): void {
  const landed = applyHarm(target, harm)
  const does = harm.healing > 0 && landed.healing === 0 ? 'has nothing to heal' : wordHarm(landed)
  const subject = [target.label, aside].filter(Boolean).join(' ')
  log(encounter, `${subject} ${does}${harmRemarks(harm)}${ending(target)}.`)
}
