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

const aptKnows = (name) => spawnSync('apt-cache', ['show', name]).status === 0

/** Newer releases have renamed some libraries, and apt cannot always choose a provider by itself. */
export function packageNames(packages, known = aptKnows) {
  return packages.map((name) => (known(`${name}t64`) ? `${name}t64` : name))
}

/** Windows and macOS lack only Poppler, with which the tests read PDFs. */
export function adviceFor(platform, packages) {
  if (platform === 'darwin') return 'With Homebrew: brew install poppler'
  if (platform === 'win32') return 'With conda: conda install -c conda-forge poppler'
  return `On Debian or Ubuntu: sudo apt-get install ${packages.join(' ')}`
}

/** Installs them as root on Debian; anywhere else, names them. */
function provide(missing, packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version'))
    throw new Error(
      `This system lacks ${missing.join(', ')}. ${adviceFor(process.platform, packageNames(packages))}`,
    )
  console.error(`Installing ${packages.join(' ')}…`)
  const options = {
    stdio: ['ignore', 'ignore', 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }
  execFileSync('apt-get', ['update', '-qq'], options)
  execFileSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...packageNames(packages)],
    options,
  )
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
