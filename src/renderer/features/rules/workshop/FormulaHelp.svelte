<script lang="ts">
  import { CHECK_TERMS, TARGET_TERMS, TERMS, TURNER_TERMS, type Term } from '@shared/turning/formula/terms'

  const GROUPS: [string, readonly Term[]][] = [
    ['The turner', TURNER_TERMS],
    ['The check', [...CHECK_TERMS, 'margin']],
    ['The creature', TARGET_TERMS],
  ]
</script>

<details class="small">
  <summary class="muted">
    Write formulas as a book would: <b>10 + half level + Cha</b>, or <b>1d6 per level</b>.
  </summary>
  <ul>
    {#each GROUPS as [whose, terms] (whose)}
      <li>
        {whose}:
        {#each terms as term, index (term)}{index > 0 ? '; ' : ''}<b>{TERMS[term].symbol}</b>, {TERMS[term]
            .phrase}{/each}.
      </li>
    {/each}
    <li>Charisma is the modifier. The margin is the check less the DC.</li>
    <li>
      Signs: <b>+ − × /</b>, brackets, <b>min(a, b)</b> and <b>max(a, b)</b>. A fraction rounds down, unless
      you write <b>rounded up</b> after it.
    </li>
    <li>
      Dice: <b>2d6</b>, <b>L d8</b>, <b>1d6 per 2 levels, rounded up</b>, and for at most ten dice
      <b>min(L, 10) d6</b>.
    </li>
  </ul>
</details>

<style>
  ul {
    margin: var(--space-1) 0 0;
    padding-left: var(--space-4);
  }
</style>
