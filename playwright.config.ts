import { defineConfig } from '@playwright/test'

// Windows on one display take the focus from each other. With no display, each worker starts one of its own.
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/fixtures/global-setup.ts',
  // The set-up is plain ES modules, which Node loads by itself.
  build: { external: ['**/scripts/setup/*.mjs'] },
  workers: headless ? 2 : 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
