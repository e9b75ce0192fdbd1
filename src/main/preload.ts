import { contextBridge, ipcRenderer } from 'electron'
import { VIEW_ONLY, WIRE, type Bridge, type ViewBridge } from '@shared/ipc/wire'

function dmBridge(): Bridge {
  return {
    call: (name, request) => ipcRenderer.invoke(WIRE.call, name, request),
    listen(listener) {
      const relay = (_event: unknown, name: string, json: string): void => listener(name, json)
      ipcRenderer.on(WIRE.event, relay)
      return () => void ipcRenderer.off(WIRE.event, relay)
    },
  }
}

function viewBridge(): ViewBridge {
  // A view can arrive before the page is ready for it.
  let latest: { view: unknown } | undefined
  let watcher: ((view: unknown) => void) | undefined
  ipcRenderer.on(WIRE.view, (_event, view: unknown) => {
    latest = { view }
    watcher?.(view)
  })
  return {
    watch(listener) {
      watcher = listener
      if (latest) listener(latest.view)
    },
  }
}

if (process.argv.includes(VIEW_ONLY)) contextBridge.exposeInMainWorld('lychgateView', viewBridge())
else contextBridge.exposeInMainWorld('lychgate', dmBridge())
