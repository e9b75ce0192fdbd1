// Installs Lychgate outside the checkout, from `npm pack` and from a git URL (the last commit), and uses each.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureDisplay } from '../setup/display.mjs'
import { opensSample } from './opens-sample'

const scratch = mkdtempSync(join(tmpdir(), 'lychgate-install-'))
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

async function check(name: string, source: string) {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source)

  const lychgate = join(project, 'node_modules/.bin/lychgate')
  const turn = ['turn', resolve('examples/crypt.json'), '--json']
  assert.equal(run(project, lychgate, ...turn), run('.', process.execPath, 'bin/lychgate.mjs', ...turn))
  await opensSample(lychgate)
  console.log(`${name}: \`lychgate turn\` resolves a scenario, and \`lychgate\` plays the sample campaign.`)
}

async function main() {
  try {
    await ensureDisplay()
    run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch)
    await check('tarball', join(scratch, readdirSync(scratch)[0]!))
    await check('git', `git+${pathToFileURL('.').href}`)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

void main()
