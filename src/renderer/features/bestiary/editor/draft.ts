import { Monster } from '@shared/model/monster'

/** A monster as it is being typed, which may lack even its name and Hit Dice. */
export type MonsterDraft = Omit<Monster, 'hitDice'> & { hitDice: number | null }

export function blankDraft(name: string = ''): MonsterDraft {
  return { ...Monster.parse({ id: 'draft', name: 'Draft', hitDice: 1 }), name, hitDice: null }
}

export function previewOf(draft: MonsterDraft): Monster {
  return {
    ...draft,
    name: draft.name.trim() || 'New monster',
    hitDice: draft.hitDice ?? 0,
    specialAttacks: draft.specialAttacks.filter(({ name }) => name),
    qualities: draft.qualities.filter(({ name }) => name),
    powers: draft.powers.filter(({ name }) => name),
    unread: draft.unread.filter(({ text }) => text.trim()),
  }
}

/** What was typed in an editor that was closed without Save or Cancel, by the monster that it was opened on. */
export const unsaved = new Map<Monster | string, MonsterDraft>()
