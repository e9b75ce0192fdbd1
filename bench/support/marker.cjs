// Electron's entry for a bare window, in which a key moves a marker down 25 rows.
const { app, BrowserWindow } = require('electron')
const { join } = require('node:path')

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 830 }).loadFile(join(__dirname, 'marker.html')))
