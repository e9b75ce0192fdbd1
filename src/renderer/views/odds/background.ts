const SLICE_MS = 5

/**
 * Runs work in slices, between which the window takes keys and paints. Returns the function that abandons it.
 * The work yields `'pause'` after a step that starts a drawing, to give that drawing a task of its own.
 */
export function inBackground(work: Iterator<'pause' | void, void>, afterMs: number): () => void {
  let timer = setTimeout(slice, afterMs)
  function slice(): void {
    const until = performance.now() + SLICE_MS
    let step = work.next()
    while (!step.done && step.value !== 'pause' && performance.now() < until) step = work.next()
    if (!step.done) timer = setTimeout(slice)
  }
  return () => clearTimeout(timer)
}
