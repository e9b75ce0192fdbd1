import { defineConfig } from 'vitest/config'
import { alias } from './aliases.mts'

export default defineConfig({
  resolve: { alias },
  test: { include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
})
