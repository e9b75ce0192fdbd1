interface OldEncounter {
  combatants?: { id: string }[]
}

/** Combatants were a list in initiative order. They are now kept by id, with the order beside them. */
export function keyCombatantsById(encounter: OldEncounter): void {
  const { combatants = [] } = encounter
  Object.assign(encounter, {
    combatants: Object.fromEntries(combatants.map((combatant) => [combatant.id, combatant])),
    order: combatants.map(({ id }) => id),
  })
}
