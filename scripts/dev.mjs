// electron-vite's development server, on the Electron that the set-up finds.
import { createServer } from 'electron-vite'
import { electronSwitches, ensureElectron } from './setup/electron.mjs'

ensureElectron(process.argv.slice(2))
process.env.ELECTRON_CLI_ARGS = JSON.stringify([...electronSwitches, ...process.argv.slice(2)])
await createServer({}, { rendererOnly: false })
