import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { FALLBACK, fallbackElectron, hasFallback } from './fallback.mjs'
import { ensureLibraries } from './system.mjs'

const DOWNLOAD_MS = 10 * 60 * 1000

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

function official() {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const installed = () => {
    const note = join(folder, 'path.txt')
    const path = existsSync(note) && join(folder, 'dist', readFileSync(note, 'utf8'))
    return path && existsSync(path) ? path : null
  }
  if (installed()) return { path: installed() }
  if (!hasFallback()) console.error('Downloading Electron…')
  const { stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  })
  return { path: installed(), failure: stderr?.match(/^\w*Error.*/m)?.[0] ?? 'no answer' }
}

function locate() {
  const chosen = fromEnvironment()
  if (chosen) return chosen
  const { path, failure } = official()
  if (path) return path
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error(
      `Electron could not be downloaded (${failure}). Go online and try again, or set ELECTRON_EXEC_PATH to an Electron of your own.`,
    )
  console.error(
    `The official Electron could not be downloaded; using the pinned Electron ${FALLBACK.version}.`,
  )
  return fallbackElectron()
}

/** The path of an Electron that runs here. Child processes inherit the choice. */
export function ensureElectron() {
  const executable = locate()
  ensureLibraries(executable)
  process.env.ELECTRON_EXEC_PATH = executable
  return executable
}
