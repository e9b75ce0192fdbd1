// The fallback runtime comes without Electron's default app, which is what runs `electron [-r module] path`.
const { app } = require('electron')
const fs = require('node:fs')
const path = require('node:path')

// Playwright's way into the main process, from a later Node.
process.getBuiltinModule ??= require
process.defaultApp = true

const words = process.argv.slice(1)
const isRequired = (place) => ['-r', '--require'].includes(words[place - 1])
const given = words.find((word, place) => !word.startsWith('-') && !isRequired(place))

if (given) {
  const target = path.resolve(given)
  const isPackage = fs.statSync(target).isDirectory()
  app.setAppPath(isPackage ? target : path.dirname(target))
  if (isPackage) {
    const { name, productName, version } = require(path.join(target, 'package.json'))
    app.setName(productName ?? name)
    app.setVersion(version)
  }
  for (const preload of words.filter((_, place) => isRequired(place))) require(preload)
  require(target)
} else {
  console.log(`v${process.versions.electron}`)
  app.exit()
}
