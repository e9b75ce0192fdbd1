import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'

/** What to do about it, if this is what Electron prints when its sandbox cannot start. */
export function sandboxRemedy(output, executable) {
  if (!/SUID sandbox helper|No usable sandbox/.test(output)) return null
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`
  return [
    'This system keeps user namespaces from programs, as Ubuntu 24.04 does, so Electron’s sandbox needs its helper. Run this once:',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n')
}

export function ensureSandbox(executable, switches) {
  if (process.platform !== 'linux' || switches.includes('--no-sandbox')) return
  // Most systems pass this, and are spared the trial. One that fails may still have an exception for Electron.
  if (spawnSync('unshare', ['--map-root-user', 'true']).status === 0) return
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const { stderr } = spawnSync(executable, ['--version'], { encoding: 'utf8', env, timeout: 10_000 })
  const remedy = sandboxRemedy(stderr ?? '', executable)
  if (remedy) throw new Error(remedy)
}
