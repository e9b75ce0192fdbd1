// Electron's entry for the launch benchmark: `electron probe.cjs app|empty time|memory`.
// It watches the real app and an empty window in the same way, with no debugger attached.
const { app, BrowserWindow } = require('electron')
const { join } = require('node:path')

const [subject, measure] = process.argv.slice(process.argv.indexOf(__filename) + 1)
/** By then the app has made its backup. */
const SETTLED_MS = 5000

/** Runs in the page: resolves once a frame that shows "Round 1" has been drawn. */
function painted() {
  return new Promise((resolve) => {
    const look = () =>
      requestAnimationFrame(/Round 1/.test(document.body.textContent) ? () => setTimeout(resolve) : look)
    look()
  })
}

app.once('browser-window-created', (_event, window) => {
  window.webContents.once('dom-ready', async () => {
    await window.webContents.mainFrame.executeJavaScript(`(${painted})()`)
    console.log('painted')
    if (measure === 'memory') {
      await new Promise((resolve) => setTimeout(resolve, SETTLED_MS))
      console.log(app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0))
    }
    app.quit()
  })
})

if (subject === 'app') require('../../out/main/index.js')
else
  app
    .whenReady()
    .then(() => new BrowserWindow({ width: 1280, height: 830 }).loadFile(join(__dirname, 'empty.html')))
