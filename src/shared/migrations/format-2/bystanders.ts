interface OutcomeThen {
  outcome: string
  reason: string
  overruled?: boolean
  bystander?: boolean
}

const WRONG_KIND = /^(Not (?!turned, )[^.]+|The turner targets no kind)\.$/

/** In place. Format 1 told a bystander from a candidate only by the sentence that it stored. */
export function markBystanders(entry: { attempt?: { outcomes: OutcomeThen[] } | null }): void {
  for (const each of entry.attempt?.outcomes ?? []) {
    each.bystander = each.outcome === 'unaffected' && !each.overruled && WRONG_KIND.test(each.reason)
  }
}
