// Builds the unpacked Linux app on the Electron that the set-up finds, then checks its fuses and plays in it.
import assert from 'node:assert/strict'
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { build, Platform } from 'electron-builder'
import { ensureDisplay } from '../setup/display.mjs'
import { electronSwitches, ensureElectron } from '../setup/electron.mjs'
import { opensSample } from './opens-sample'

const APP = resolve('dist/linux-unpacked/lychgate')

async function main() {
  const electronDist = mkdtempSync(join(tmpdir(), 'lychgate-electron-'))
  try {
    cpSync(dirname(ensureElectron()), electronDist, { recursive: true })
    rmSync(join(electronDist, 'resources/app'), { recursive: true, force: true })
    const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '')
    await build({ targets: Platform.LINUX.createTarget('dir'), config: { electronDist, electronVersion } })
  } finally {
    rmSync(electronDist, { recursive: true, force: true })
  }

  const wire = await getCurrentFuseWire(APP)
  const isOn = (fuse: FuseV1Options) => String.fromCharCode(wire[fuse] as number) === '1'
  assert(!isOn(FuseV1Options.RunAsNode))
  assert(!isOn(FuseV1Options.EnableNodeOptionsEnvironmentVariable))
  assert(!isOn(FuseV1Options.EnableNodeCliInspectArguments))
  assert(isOn(FuseV1Options.OnlyLoadAppFromAsar))

  await ensureDisplay()
  await opensSample(APP, electronSwitches)
  console.log(`${APP} has its fuses set, and plays the sample campaign.`)
}

void main()
