/** The d20; or where none is rolled, the first die that is; or with no dice at all, Apply. */
export function focusFirstDie(): void {
  document.querySelector<HTMLElement>('form.attempt [data-die]')?.focus()
}
