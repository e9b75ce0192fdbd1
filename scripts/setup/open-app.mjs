import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { hasDisplay } from './display.mjs'
import { electronSwitches, ensureElectron } from './electron.mjs'

export const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url))

/** Runs the built app until it is closed, and gives its exit code. */
export function openApp(switches) {
  try {
    const electron = ensureElectron(switches)
    if (!hasDisplay() && !switches.some((word) => /^--(headless|ozone-platform)/.test(word)))
      throw new Error(
        'Lychgate needs a display, and DISPLAY is not set. Run it on a desktop, over `ssh -X`, or under `xvfb-run -a` (Debian: xvfb and xauth).',
      )
    // Editors built on Electron set this for their terminals, and it would start a bare Node.
    const { ELECTRON_RUN_AS_NODE, ...env } = process.env
    const { status, error } = spawnSync(electron, [PACKAGE_FOLDER, ...electronSwitches, ...switches], {
      stdio: 'inherit',
      env,
    })
    if (error) throw error
    return status ?? 1
  } catch (error) {
    console.error(`lychgate: ${error.message}`)
    return 1
  }
}
