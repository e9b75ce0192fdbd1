// Loaded ahead of Electron's own downloader, which is silent, and says only "fetch failed" whatever the cause.
const { fetch } = globalThis

globalThis.fetch = (...request) =>
  fetch(...request).catch((error) => {
    let root = error
    while ((root.errors?.[0] ?? root.cause) instanceof Error && !/^Proxy/.test(root.message))
      root = root.errors?.[0] ?? root.cause
    console.error(
      `No answer: ${JSON.stringify({ code: root.code, syscall: root.syscall, message: root.message })}`,
    )
    throw error
  })

setInterval(
  () => console.log(`Still downloading Electron, after ${Math.round(process.uptime())} s…`),
  10_000,
).unref()
