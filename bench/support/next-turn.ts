import { setTimeout as sleep } from 'node:timers/promises'
import type { Lychgate } from '../../e2e/fixtures/lychgate'

/** A quick DM's pace. */
const PAUSE_MS = 60

/** In the page: from the key's own time stamp to the frame that draws its effect, and to "Saved". */
const STOPWATCH = `window.timeNextKey = () => new Promise((resolve) => {
  const status = [...document.querySelectorAll('[role=status]')].find((one) => one.textContent.trim() === 'Saved')
  let pressed, painted, saved, changed
  const finish = () => painted && saved && resolve({ painted: painted - pressed, saved: saved - pressed })
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true })
  const stop = lychgate.listen((name, json) => {
    if (name !== 'update' || !json.includes('"patches":')) return
    stop()
    changed = true
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => finish((painted = performance.now()))
      port2.postMessage(0)
    })
  })
  const watcher = new MutationObserver(() => {
    if (!changed || status.textContent.trim() !== 'Saved') return
    watcher.disconnect()
    finish((saved = performance.now()))
  })
  watcher.observe(status, { characterData: true, childList: true, subtree: true })
}); 0`

/** Launches the app at its fight, and waits out the backup that follows. */
export async function openFight(lychgate: Lychgate) {
  const page = await lychgate.launch()
  await page.getByText('Round 1', { exact: true }).waitFor()
  await sleep(2500)
  await lychgate.call('listBackups', { kind: 'monsters' })
  await page.evaluate(STOPWATCH)
}

/** Presses N, which is Next turn. */
export async function timeNextTurn({ page }: Lychgate): Promise<{ painted: number; saved: number }> {
  await sleep(PAUSE_MS)
  await page.evaluate('window.timing = timeNextKey(); 0')
  await page.keyboard.press('n')
  return page.evaluate('timing')
}
