/** The d20; or where none is rolled, the first die that is; or with no dice at all, Apply. */
export function focusFirstDie(): void {
  const dice = document.querySelectorAll<HTMLElement>('form.attempt [data-die]')
  Array.from(dice)
    .find((die) => !die.closest('details:not([open])'))
    ?.focus()
}
