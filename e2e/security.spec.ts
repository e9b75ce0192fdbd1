import { once } from 'node:events'
import { cpSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from './fixtures'

test('the page reaches no server, no other page, no file, no permission and no Node', async ({
  lychgate,
}) => {
  const { page, app } = lychgate
  const requests: unknown[] = []
  const server = createServer((request, response) => response.end(String(requests.push(request.url))))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const home = page.url()

  expect(await page.evaluate('[typeof require, typeof process, Object.keys(lychgate)]')).toEqual([
    'undefined',
    'undefined',
    ['call', 'listen'],
  ])
  const window = await app.browserWindow(page)
  expect(await window.evaluate((own) => own.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  })
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  await expect(page.evaluate((to) => fetch(to), url)).rejects.toThrow(/Failed to fetch/)
  const inlineScriptRan = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    return 'ran' in globalThis
  })
  expect(inlineScriptRan).toBe(false)
  expect(await page.evaluate((to) => open(to), url)).toBeNull()

  // The session refuses too, where no content security policy stands in front of it.
  const file = join(lychgate.scratch, 'private.html')
  writeFileSync(file, 'private')
  for (const target of [url, pathToFileURL(file).href]) {
    const loading = app.evaluate(
      ({ BrowserWindow }, to) => new BrowserWindow({ show: false }).loadURL(to),
      target,
    )
    await expect(loading).rejects.toThrow(/ERR_BLOCKED_BY_CLIENT/)
  }

  const prevented = await window.evaluate(
    ({ webContents }, to) =>
      new Promise((resolve) => {
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
        void webContents.executeJavaScript(`location.href = '${to}'`)
      }),
    url,
  )
  expect([prevented, await window.evaluate((own) => own.webContents.getURL())]).toEqual([true, home])
  await fetch(`${url}control`)
  expect(requests).toEqual(['/control'])
  server.close()
})

test('main answers only the DM’s window, and only calls that pass their schema', async ({ lychgate }) => {
  const { app, page } = lychgate
  await lychgate.openSample()
  await expect(lychgate.call('constructor')).rejects.toThrow(/no such call/)
  await expect(lychgate.call('openCampaign', '../settings')).rejects.toThrow(/lower-case letters/)
  await expect(lychgate.call('restore', { subject: { kind: 'monsters' }, backupId: '../1' })).rejects.toThrow(
    /the backup id/,
  )
  await expect(lychgate.dispatch({ type: 'renameCampaign', name: 7 })).rejects.toThrow(/cannot be used/)

  const offered = app.evaluate(({ dialog }) => {
    return new Promise((resolve) => {
      dialog.showSaveDialog = async (...args: unknown[]) => {
        resolve(args[1])
        return { canceled: true, filePath: '' }
      }
    })
  })
  await app.evaluate(() => {})
  await lychgate.call('saveTextFile', { name: '../../notes', extension: 'csv', text: '' })
  expect(await offered).toMatchObject({ defaultPath: 'notes.csv' })

  const [players] = await Promise.all([app.waitForEvent('window'), lychgate.call('setPlayerWindow', true)])
  await expect(players.getByText('Maerwen').first()).toBeVisible()
  expect(await players.evaluate('[typeof lychgate, Object.keys(lychgateView)]')).toEqual([
    'undefined',
    ['watch'],
  ])

  // Even a window that had the DM's bridge would be refused.
  const answer = await app.evaluate(async ({ app, BrowserWindow }, url) => {
    const webPreferences = { preload: `${app.getAppPath()}/out/preload/preload.js` }
    const other = new BrowserWindow({ show: false, webPreferences })
    await other.loadURL(url)
    return other.webContents.executeJavaScript(`lychgate.call('change', { campaign: { type: 'newDay' } })`)
  }, page.url())
  expect(answer).toEqual({ ok: false, error: 'Only the DM’s window can do that.' })
  await expect(page.getByText('Day 1', { exact: true })).toBeVisible()
})

test('it starts from a folder whose name a URL can spell in two ways', async ({ lychgate }) => {
  const folder = join(lychgate.scratch, process.platform === 'win32' ? 'a^b #1 [é]' : 'a^b|c #1 [é]')
  for (const part of ['out', 'package.json', 'resources/icon.png'])
    cpSync(join(lychgate.arguments[0]!, part), join(folder, part), { recursive: true })
  lychgate.arguments[0] = folder
  await lychgate.restart()
  await lychgate.openSample()
})
