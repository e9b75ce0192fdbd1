import { expect, it } from 'vitest'
import * as z from 'zod'
import { seal, unseal } from './format'

const steps = {
  name: 'steps',
  schema: z.array(z.string()),
  migrations: ['to 2', 'to 3'].map((step) => (data: unknown) => [...(data as string[]), step]),
}
const file = (version: number, data: unknown = []) => JSON.stringify({ format: 'steps', version, data })

it('runs the migrations that a file lacks, in order', () => {
  expect(unseal(steps, file(1), 'f')).toEqual({ data: ['to 2', 'to 3'], migrated: true })
  expect(unseal(steps, file(2), 'f')).toEqual({ data: ['to 3'], migrated: true })
  expect(unseal(steps, seal(steps, ['a']), 'f')).toEqual({ data: ['a'], migrated: false })
})

it('refuses a newer file, and one that a migration cannot read', () => {
  expect(() => unseal(steps, file(4), 'f.json')).toThrow(/f.json was saved by a newer Lychgate/)
  expect(() => unseal(steps, file(1, 7), 'f.json')).toThrow(/f.json has the wrong shape/)
})

it('lets no key reach a prototype', () => {
  const format = { name: 'a', schema: z.object({ of: z.record(z.string(), z.unknown()) }), migrations: [] }
  const text = '{"format":"a","version":1,"data":{"__proto__":{"bad":1},"of":{"__proto__":{"bad":1}}}}'
  const { data } = unseal(format, text, 'f')
  expect([data, data.of, {}].map((object) => 'bad' in object)).toEqual([false, false, false])
})
