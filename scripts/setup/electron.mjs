import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { FALLBACK, fallbackElectron } from './fallback.mjs'
import { officialElectron } from './official.mjs'
import { ensureSandbox } from './sandbox.mjs'
import { ensureLibraries } from './system.mjs'

/** Chromium's process sandbox cannot start as root. Everyone else keeps it. */
export const electronSwitches = process.getuid?.() === 0 ? ['--no-sandbox'] : []

function fromEnvironment() {
  const { ELECTRON_EXEC_PATH: executable, ELECTRON_OVERRIDE_DIST_PATH: folder } = process.env
  if (!executable && !folder) return null
  const name = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform]
  const path = executable || join(folder, name ?? 'electron')
  if (!existsSync(path)) throw new Error(`The environment points to an Electron that is not there: ${path}`)
  return path
}

/** The official Electron of the package in this folder. The fallback serves only where that is out of reach. */
export function locateElectron(folder) {
  const { path, unreachable, cause } = officialElectron(folder)
  if (path) return path
  if (!unreachable || process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error(
      `Electron could not be downloaded: ${cause}. Try again, or set ELECTRON_EXEC_PATH to an Electron of your own.`,
    )
  console.error(
    `The download cannot be reached (${cause}). Using the pinned Electron ${FALLBACK.version}, which gets no security fixes.`,
  )
  return fallbackElectron()
}

/** The path of an Electron that runs here with these switches. Child processes inherit the choice. */
export function ensureElectron(switches = []) {
  const executable =
    fromEnvironment() ??
    locateElectron(dirname(createRequire(import.meta.url).resolve('electron/package.json')))
  ensureLibraries(executable)
  ensureSandbox(executable, [...electronSwitches, ...switches])
  process.env.ELECTRON_EXEC_PATH = executable
  return executable
}
