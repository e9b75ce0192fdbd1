import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const DOWNLOAD_MINUTES = 10
const WATCH = fileURLToPath(new URL('watch-download.cjs', import.meta.url))

/** What makes Electron's downloader use the proxy of the shell, or else npm's. It ignores both unless told. */
export function proxySettings(env) {
  const shell = env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY
  if (shell) return { ELECTRON_GET_USE_PROXY: 'true' }
  const npm = env.npm_config_https_proxy || env.npm_config_proxy
  if (!/^https?:/.test(npm ?? '')) return {}
  const spared = env.no_proxy || env.NO_PROXY || env.npm_config_noproxy || ''
  return { ELECTRON_GET_USE_PROXY: 'true', http_proxy: npm, https_proxy: npm, no_proxy: spared }
}

/** Why a download failed, from what the downloader printed. `unreachable` means that no server was ever met. */
export function failureIn(output, nodeNeeded) {
  const unanswered = /^No answer: (.*)/m.exec(output)?.[1]
  if (unanswered) {
    const { code, syscall, message } = JSON.parse(unanswered)
    // A proxy's 407 asks for a password, which its user can give.
    const barred = /^Proxy response \((?!407)/.test(message)
    const unreachable =
      barred || code === 'UND_ERR_CONNECT_TIMEOUT' || ['getaddrinfo', 'connect'].includes(syscall)
    return { unreachable, cause: message }
  }
  const failure = (cause) => ({ unreachable: false, cause })
  if (/ERR_REQUIRE_ESM|SyntaxError/.test(output))
    return failure(
      `its downloader needs Node ${nodeNeeded} or later, and this is Node ${process.versions.node}`,
    )
  if (/did not match expected checksum/.test(output))
    return failure('the file that arrived does not match its checksum')
  const status = /Response code (\d+)/.exec(output)?.[1]
  return failure(
    status ? `the server answered ${status}` : (/^\w*Error.*/m.exec(output)?.[0] ?? 'its downloader stopped'),
  )
}

/** The executable of the `electron` package in this folder, downloaded if need be. Otherwise, why not. */
export function officialElectron(folder) {
  const installed = () => {
    const note = join(folder, 'path.txt')
    const path = existsSync(note) && join(folder, 'dist', readFileSync(note, 'utf8'))
    return path && existsSync(path) ? path : null
  }
  if (installed()) return { path: installed() }

  const { version, engines } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  console.error(`Downloading Electron ${version}…`)
  const { stderr, error } = spawnSync(process.execPath, ['--require', WATCH, join(folder, 'install.js')], {
    encoding: 'utf8',
    env: { ...process.env, ...proxySettings(process.env) },
    stdio: ['ignore', 2, 'pipe'],
    timeout: DOWNLOAD_MINUTES * 60_000,
  })
  if (installed()) return { path: installed() }
  if (error?.code === 'ETIMEDOUT')
    return { unreachable: false, cause: `it took over ${DOWNLOAD_MINUTES} minutes` }
  return failureIn(stderr ?? '', /\d+\.\d+/.exec(engines.node)[0])
}
