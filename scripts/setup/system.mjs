import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Debian's names. They bring the rest of what Electron links against. */
const LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
  'fonts-dejavu-core',
]

/** Installs them as root on Debian; anywhere else, names them. */
function provide(missing, packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version'))
    throw new Error(
      `This system lacks ${missing.join(', ')}. On Debian or Ubuntu: sudo apt-get install ${packages.join(' ')}`,
    )
  console.error(`Installing ${packages.join(' ')}…`)
  const options = {
    stdio: ['ignore', 'ignore', 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }
  execFileSync('apt-get', ['update', '-qq'], options)
  // Newer releases have renamed some libraries, and apt cannot always choose a provider by itself.
  const renamed = (name) => spawnSync('apt-cache', ['show', `${name}t64`]).status === 0
  const names = packages.map((name) => (renamed(name) ? `${name}t64` : name))
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options)
}

export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? ''
  const missing = new Set([...linked.matchAll(/(\S+) => not found/g)].map(([, library]) => library))
  if (missing.size > 0) provide([...missing], LIBRARIES)
}

export function ensureProgram(program, debianPackage) {
  const names = [program, `${program}.exe`]
  const folders = (process.env.PATH ?? '').split(delimiter)
  if (!folders.some((folder) => names.some((name) => existsSync(join(folder, name)))))
    provide([program], [debianPackage])
}
