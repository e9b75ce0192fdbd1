/** The ways in which stat blocks speak of turning. `\s` stands for a space because a PDF may break a line anywhere. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gi')
}

/** What every mention has in it. Most creatures have none, and are passed over quickly. */
export const ANY_WORD = /turn|channel|\bTR\b/i

export const RESISTANCE = anyOf(
  // "turn resistance", "turn/rebuke res.", "channel resistance"
  /(?:turn(?:ing)?(?: ?(?:\/|or|and) ?rebuk(?:e|ing))?|channel)[-\s_]?res(?:ist[ae]n[cst]e?|ist|\b\.?)/,
  // "resistance to turning", "Resist turn", "resists being turned"
  /resist(?:ance|ant|s)?:?\s(?:(?:to|vs\.?|against)\s)?(?:being\s)?turn(?:ing|ed)?\b(?![-\s_]?res)/,
  // "Resist cold 10, turning +4"
  /turn(?:ing)?(?=\s\+\d)(?<=resist[^\n;.]{0,60},\sturn(?:ing)?)/,
  // "+2 bonus against turning", "turns as 6 HD", "for the purpose of turning"
  /(?<=\d\s(?:HD\s)?)(?:bonus\s)?(?:vs\.?|against)\sturning/,
  /\bturn(?:s|ed)\sas\b(?=[^.]{0,30}(?:HD|hit\sdi))/,
  /\bpurposes?\sof\s(?:being\s)?turn(?:ing|ed)?\b/,
  /\bTR\b(?=\s?[:=]?\s?[+\d])/,
)

export const IMMUNITY = anyOf(
  /(?<![a-z])(?:turn(?:ing)?|channel)[-\s_]?immun(?:e|ity)|unturnable/,
  // Not "cannot be turned to stone".
  /(?:can\s?not|can't|may\snot|can\snever)\sbe\s(?:rebuked\sor\s)?turned(?!\s(?:(?:in)?to|off|aside|away|back|invisible|against)\b)/,
  // "immune to turning", and turning as an item in a list of immunities; not spell turning, nor a feat.
  /(?:immun(?:e|ity|ities)|not\s(?:subject|susceptible|vulnerable)|unaffected)(?![a-z])(?:[^.;\n]|(?<=,|\band|\bto|:)\n){0,200}?(?<!(?:spell|extra|improved|greater|resist|resistance\sto|against|vs)\s)(?<![a-z])(?:turning|being\sturned|turn(?:\s(?:undead|attempts|effects)|\/rebuke))\b(?!\s(?:in)?to\b|\sres|\s\+\d|\s\d\/day)/,
)

/** Words that no list of qualities has. */
export const PROSE =
  /\b(?:ha(?:s|ve|ving)|is|are|gains?|grants?|gives?|gets?|receives?|bestows?|confers?|provides?|possess(?:es)?|enjoys?|ignores?|within|loses?|as|who|that|it|they|he|she)\b|^\s*(?:an?|the|its|his|her|their|all|any|each)\s/i

/** Words that make a statement one about other creatures, or about some times only. */
export const ELSEWHERE =
  /\b(?:allie[sd]|minions?|other|nearby|within|while|when|if|unless|until|only|except|grants?|bestows?|confers?|aura)\b|\bto\s(?:all\s|any\s)?undead/i
