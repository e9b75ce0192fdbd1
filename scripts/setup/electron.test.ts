import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { failureIn, proxySettings } from './official.mjs'
import { sandboxRemedy } from './sandbox.mjs'
import { adviceFor, packageNames } from './system.mjs'

const ELECTRON = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
/** Holds one empty file, named "electron". */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAMOhml0AAAAAAAAAAAAAAAAIAAAAZWxlY3Ryb25QSwECFAMUAAAAAADDoZpdAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAgAEAAAAAZWxlY3Ryb25QSwUGAAAAAAEAAQA2AAAAJgAAAAAA',
  'base64',
)

async function serve(status: number, body: Buffer | string = '') {
  const server = createServer((_, response) => response.writeHead(status).end(body))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { server, url: `http://127.0.0.1:${server.address().port}/` }
}

async function nobody() {
  const { server, url } = await serve(200)
  await once(server.close(), 'close')
  return url
}

/** Runs Electron's real downloader against a mirror, with caches of its own, in which a fallback waits. */
async function locate(mirror: string, env = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), 'lychgate-setup-'))
  onTestFinished(() => fs.rmSync(root, { recursive: true }))
  for (const name of ['install.js', 'package.json']) fs.cpSync(join(ELECTRON, name), join(root, name))
  fs.symlinkSync(dirname(ELECTRON), join(root, 'node_modules'))
  const { version } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'))
  const checksums = { [`electron-v${version}-linux-x64.zip`]: createHash('sha256').update(ZIP).digest('hex') }
  fs.writeFileSync(join(root, 'checksums.json'), JSON.stringify(checksums))
  fs.cpSync(join(root, 'install.js'), join(root, 'lychgate/electron-25.1.1/electron'))

  const script = `import('./electron.mjs').then((setup) => console.log(setup.locateElectron(process.argv[1])))`
  const options = {
    cwd: import.meta.dirname,
    env: { ELECTRON_MIRROR: mirror, XDG_CACHE_HOME: root, electron_config_cache: join(root, 'zips'), ...env },
  }
  return new Promise((resolve) =>
    execFile(process.execPath, ['-e', script, root], options, (_, stdout, said) =>
      resolve({ found: stdout.trim().replace(root, ''), said }),
    ),
  )
}

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('the download', () => {
  it('gives way to the fallback where it cannot be reached, and says why', async () => {
    const { found, said } = await locate(await nobody())
    expect(found).toBe('/lychgate/electron-25.1.1/electron')
    expect(said).toMatch(/^Downloading Electron .*\n.*cannot be reached \(connect ECONNREFUSED.*25\.1\.1/)
  })

  it.each([
    ['the server answered 503', 503, {}],
    ['does not match its checksum', 200, {}],
    ['needs Node 22.12 or later', 200, { NODE_OPTIONS: '--no-experimental-require-module' }],
  ])('stops when it has to say: %s', async (cause, status, env) => {
    const { url } = await serve(status, 'Something else')
    expect(await locate(url, env)).toEqual({ found: '', said: expect.stringContaining(cause) })
  })

  it('goes through a proxy', async () => {
    const [{ server: mirror }, proxy] = [await serve(200, ZIP), await serve(200, ZIP)]
    proxy.server.on('connect', (_, socket) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      mirror.emit('connection', socket)
    })
    expect((await locate(await nobody(), { HTTP_PROXY: proxy.url })).found).toBe('/dist/electron')
  })

  it.each([
    [403, '/lychgate/electron-25.1.1/electron'],
    [407, ''],
  ])('names a proxy’s %i', async (status, found) => {
    const proxy = await serve(status)
    proxy.server.on('connect', (_, socket) => socket.end(`HTTP/1.1 ${status} No\r\n\r\n`))
    const result = await locate(await nobody(), { npm_config_https_proxy: proxy.url })
    expect(result).toEqual({ found, said: expect.stringContaining(`Proxy response (${status})`) })
  })
})

it.each([
  [{ code: 'ENOTFOUND', syscall: 'getaddrinfo' }, true],
  [{ code: 'EAI_AGAIN', syscall: 'getaddrinfo' }, true],
  [{ code: 'UND_ERR_CONNECT_TIMEOUT' }, true],
  [{ code: 'SELF_SIGNED_CERT_IN_CHAIN' }, false],
  [{ code: 'UND_ERR_HEADERS_TIMEOUT' }, false],
])('tells whether %o means out of reach', (fault, unreachable) => {
  const output = `No answer: ${JSON.stringify({ ...fault, message: 'Why' })}\nTypeError: fetch failed`
  expect(failureIn(output, '22.12')).toEqual({ unreachable, cause: 'Why' })
})

it('asks for no proxy where there is none', () => {
  expect(proxySettings({ npm_config_proxy: 'false' })).toEqual({})
})

it.runIf(process.platform === 'linux')('gives the remedy for a sandbox that cannot start', () => {
  const fatal = '[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not'
  expect(sandboxRemedy(fatal, "/home/o'hara/electron")).toContain(
    `chmod 4755 '/home/o'\\''hara/chrome-sandbox'`,
  )
  expect(sandboxRemedy('Missing X server or $DISPLAY', '/a/electron')).toBeNull()
})

it('names packages as this release does, and says how each system gets them', () => {
  const known = (name: string) => name === 'libasound2t64'
  expect(packageNames(['libnss3', 'libasound2'], known)).toEqual(['libnss3', 'libasound2t64'])
  expect(adviceFor('darwin', ['poppler-utils'])).toContain('brew install poppler')
  expect(adviceFor('win32', ['poppler-utils'])).toContain('conda install -c conda-forge poppler')
  expect(adviceFor('linux', ['libasound2t64'])).toContain('apt-get install libasound2t64')
})
