import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'

/**
 * Starts an installed Lychgate and has the sample's cleric turn the crypt's undead. It goes through the page
 * alone, because a packaged app's fuses keep a debugger out of its main process.
 */
export async function opensSample(command: string, switches: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'lychgate-installed-'))
  const child = spawn(command, [`--user-data-dir=${folder}`, '--remote-debugging-port=0', ...switches], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const closed = once(child, 'close')
  try {
    let said = ''
    const address = await new Promise<string>((resolve, reject) => {
      child.stderr.on('data', (text) => {
        const found = /DevTools listening on (ws:\S+)\s/.exec((said += text))
        if (found) resolve(found[1]!)
      })
      closed.then(() => reject(new Error(`${command} ended before it opened a window:\n${said}`)), reject)
    })
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts()
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    await page.getByRole('button', { name: 'Open the sample campaign' }).click()
    await page.getByRole('button', { name: 'Turn undead' }).click()
    await page.getByLabel('d20', { exact: true }).fill('12')
    await page.keyboard.press('Enter')
    await expect(page.getByText('4 of 5 uses left').first()).toBeAttached({ timeout: 30_000 })
    await expect(page.getByRole('status').filter({ hasText: /^\s*Saved\s*$/ })).toBeVisible({
      timeout: 30_000,
    })
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL')
    await closed
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
