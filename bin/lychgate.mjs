#!/usr/bin/env node
// With nothing but Electron's own switches this opens the app. Anything else runs on plain Node.
const words = process.argv.slice(2)
const ELECTRON_SWITCH =
  /^--(user-data-dir|lang|no-sandbox|headless|inspect|(remote-debugging|ozone|disable|enable|force)-)/

if (words.every((word) => ELECTRON_SWITCH.test(word))) {
  const { openApp } = await import('../scripts/setup/open-app.mjs')
  process.exitCode = openApp(words)
} else {
  await import('../out/main/cli.js')
}
