import { app, session } from 'electron'
import { PAGE } from './windows'

const OWN_FOLDER = new URL('.', PAGE).href

function isOwn(url: string): boolean {
  const reloader = PAGE.protocol === 'http:' && url.startsWith(`ws://${PAGE.host}/`)
  return reloader || url.startsWith(OWN_FOLDER) || /^(data|blob|devtools):/.test(url)
}

/** No navigation, new window, permission, download or request beyond the app's own files. Call once ready. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event, url) => {
      if (url !== contents.getURL()) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })

  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOwn(url) }))
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
