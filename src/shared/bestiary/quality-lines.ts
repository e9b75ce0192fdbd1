const UNLIVING =
  'mind-affecting effects, poison, sleep, paralysis, stunning, disease, death effects, critical hits, nonlethal damage, fatigue, energy drain, ability drain'

/** By the words that a stat block's trait begins with. */
// prettier-ignore
const LINES: [RegExp, string][] = [
  [/^undead traits/, `Ignores ${UNLIVING}, damage to Str, Dex and Con, and Fortitude effects that spare objects. Negative energy heals it. Destroyed at 0 hp.`],
  [/^construct traits/, `Ignores ${UNLIVING} and damage, necromancy, and Fortitude effects that spare objects. It does not heal. Destroyed at 0 hp.`],
  [/^elemental traits/, 'Ignores poison, sleep, paralysis, stunning and critical hits, and cannot be flanked.'],
  [/^ooze traits/, 'Blind and mindless: ignores gazes, illusions, mind-affecting effects, poison, sleep, paralysis, polymorph, stunning and critical hits, and cannot be flanked.'],
  [/^plant traits/, 'Ignores mind-affecting effects, poison, sleep, paralysis, polymorph, stunning and critical hits.'],
  [/^vermin traits/, 'Mindless, so no mind-affecting effect touches it. Sees 60 ft. in the dark.'],
  [/^outsider traits/, 'Sees 60 ft. in the dark, needs no food or sleep, and cannot be raised by ordinary means.'],
  [/^swarm traits/, 'Hurts all in its space with no attack roll. Cannot be flanked, tripped, grappled, critically hit or singled out by a spell; areas deal it half as much again.'],
  [/^incorporeal( traits|ity)?$/, 'Only magic harms it, and half of that does nothing unless it is force, ghost touch, or positive or negative energy. It passes through walls, and its attacks ignore armor.'],
  [/^abomination traits/, 'Ignores polymorph, petrification, energy drain, ability damage and drain, and mind-affecting effects; it has true seeing.'],
  [/^darkvision/, 'Sees that far with no light at all, in black and white.'],
  [/^(superior )?low-?light vision/, 'Sees at least twice as far as a human in dim light.'],
  [/^blindsight/, 'Perceives all within that range as if it saw: darkness, invisibility and concealment hide nothing.'],
  [/^blindsense/, 'Knows the square of anyone within that range, but still misses the unseen half the time.'],
  [/^tremorsense/, 'Knows where anything is that touches the ground within that range.'],
  [/^(keen )?scent/, 'Smells foes within 30 ft. (60 ft. upwind, 15 ft. downwind), finds their square when beside it, and tracks by nose.'],
  [/^lifesense/, 'Knows where the living are within that range, and how hurt they are.'],
  [/^all-around vision/, 'Cannot be flanked.'],
  [/^see in darkness/, 'Sees through any darkness, even a spell’s.'],
  [/^telepathy/, 'Speaks mind to mind, within that range, with anything that has a language.'],
  [/^tongues/, 'Speaks and understands every language.'],
  [/^light sensitivity/, 'Dazzled (−1 on attacks) in sunlight or a daylight spell.'],
  [/^light blindness/, 'Sudden bright light blinds it for a round, and dazzles it after.'],
  [/^(sunlight|daylight) powerlessness/, 'In true sunlight it cannot attack, and flees.'],
  [/^unnatural aura/, 'Animals sense it within 30 ft., and panic if they are forced nearer.'],
  [/^single actions only/, 'One move or one attack in a round, though it can still charge.'],
  [/^gaseous form/, 'Turns to mist as a standard action: it flies slowly, slips through cracks and cannot attack.'],
  [/^spider climb/, 'Climbs walls and ceilings with no check.'],
  [/^(alternate form|change shape)/, 'Takes another shape as a standard action, keeping its mind and hit points.'],
  [/^manifestation/, 'Shows itself on the Material Plane, where it is incorporeal; its body stays on the Ethereal.'],
  [/^rejuvenation/, 'Once destroyed, it returns in 2d4 days if d20 + its Hit Dice reaches 16, until its business is settled.'],
  [/^(immunity to magic|magic immunity)/, 'No spell that allows spell resistance touches it, but for a few that its kind reacts to.'],
  [/^(amphibious|water breathing)/, 'Breathes both air and water.'],
  [/^hold breath/, 'Stays under water far longer than a human before it risks drowning.'],
  [/^earth glide/, 'Swims through earth and stone, leaving no tunnel.'],
  [/^rock catching/, 'Once a round it catches a rock that would hit, on a Reflex save of 15, 20 or 25 by the rock’s size.'],
  [/^ferocity/, 'Fights on without penalty while it is disabled or dying.'],
  [/^hive mind/, 'What one of them notices, all know: none is flat-footed or flanked unless all are.'],
  [/^improved grab/, 'A hit lets it start a grapple for free, provoking nothing.'],
  [/^pounce/, 'A charge ends in a full attack, rakes included.'],
  [/^trip$/, 'A hit lets it try to trip for free, with no risk of being tripped back.'],
  [/^constrict/, 'Deals this damage with each grapple check that it wins.'],
  [/^rake/, 'Extra claw attacks against a foe that it began its turn grappling, or has pounced on.'],
  [/^trample/, 'Runs over smaller foes as a full-round action. Each either saves for half or strikes at it at −4.'],
  [/^swallow whole/, 'Winning a grapple with a foe in its mouth swallows it. The victim can cut its way out with a light weapon.'],
  [/^powerful charge/, 'Its charge deals this damage in place of the usual.'],
  [/^sneak attack/, 'Extra dice against a foe that it flanks, or that has lost its Dexterity bonus.'],
  [/^energy drain/, 'Each negative level is −1 on rolls and −5 hp. A day later a Fortitude save sheds it, or the level is lost.'],
  [/^create spawn/, 'Those that it kills rise again as undead that obey it.'],
]

/** What a common quality or special attack means at the table. Empty for any other. */
export function explainTrait(name: string): string {
  const lower = name.toLowerCase()
  return LINES.find(([begins]) => begins.test(lower))?.[1] ?? ''
}
