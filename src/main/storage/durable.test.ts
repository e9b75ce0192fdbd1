import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { temporaryFolder } from '../workspace/fixtures/table'
import { writeDurably } from './durable'

vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  mkdir: () => Promise.reject(Object.assign(new Error('Not permitted'), { code: 'EPERM' })),
}))

it('writes into a folder that is there but cannot be made, as the top of a Windows drive is', async () => {
  const path = join(temporaryFolder(), 'campaign.json')
  await writeDurably(path, 'Saved')
  expect(readFileSync(path, 'utf8')).toBe('Saved')
})
