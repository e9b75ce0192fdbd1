import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('an exported name means one thing', () => {
  const homes = new Map<string, Set<string>>()
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    if (!/\.(ts|svelte)$/.test(file) || /\.test\.|fixtures/.test(file)) continue
    const exported = /^\s*export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm
    for (const [, name] of readFileSync(join('src', file), 'utf8').matchAll(exported))
      homes.set(name, (homes.get(name) ?? new Set()).add(file))
  }
  expect(homes.size).toBeGreaterThan(500)
  expect([...homes].filter(([, files]) => files.size > 1)).toEqual([])
})
