import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.mts'

const license = { fileName: 'THIRD-PARTY.md' }

// Electron 25 is the oldest runtime that the app supports: Node 18 and Chromium 114.
const node = {
  target: 'node18',
  externalizeDeps: false,
  rolldownOptions: { output: { format: 'cjs' } },
} as const

export default defineConfig({
  main: {
    resolve: { alias },
    build: { ...node, license, lib: { entry: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts' } } },
  },
  preload: { resolve: { alias }, build: { ...node, lib: { entry: 'src/main/preload.ts' } } },
  renderer: {
    resolve: { alias },
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'chrome114',
      minify: true,
      cssMinify: 'lightningcss',
      reportCompressedSize: false,
      // The bestiary is one chunk of 560 kB, read from the disk after the first paint.
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        input: ['src/renderer/index.html', 'src/renderer/player.html'],
        checks: { bundlerTimings: false },
      },
      license,
    },
  },
})
