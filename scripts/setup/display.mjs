import { spawn } from 'node:child_process'
import { ensureProgram } from './system.mjs'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** With no display, starts Xvfb for as long as this process lives. Child processes inherit it. */
export async function ensureDisplay() {
  if (hasDisplay()) return
  ensureProgram('Xvfb', 'xvfb')
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  process.on('exit', () => server.kill())
  const number = await new Promise((resolve, reject) => {
    server.stdout.once('data', resolve)
    server.once('error', reject).once('exit', () => reject(new Error('Xvfb did not start.')))
  })
  server.stdout.unref()
  server.unref()
  process.env.DISPLAY = `:${String(number).trim()}`
}
