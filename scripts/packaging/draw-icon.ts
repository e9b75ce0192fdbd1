// Draws resources/icon.png, which the installers need, from resources/icon.svg. Run it after a build.
import { readFileSync, writeFileSync } from 'node:fs'
import globalSetup from '../../e2e/fixtures/global-setup'
import { Lychgate } from '../../e2e/fixtures/lychgate'

async function main() {
  globalSetup()
  const lychgate = new Lychgate()
  const page = await lychgate.launch()
  const png = await page.evaluate(
    async (svg) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` })
      await image.decode()
      const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 })
      canvas.getContext('2d')!.drawImage(image, 0, 0, 512, 512)
      return canvas.toDataURL().split(',')[1]!
    },
    readFileSync('resources/icon.svg', 'base64'),
  )
  writeFileSync('resources/icon.png', png, 'base64')
  await lychgate.dispose()
}

void main()
