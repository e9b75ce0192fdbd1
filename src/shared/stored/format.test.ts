import { expect, it } from 'vitest'
import * as z from 'zod'
import { MODEL_VERSION } from '../model/version'
import { seal, unseal } from './format'

const steps = {
  name: 'steps',
  schema: z.array(z.string()),
  upgrade: (data: unknown, from: number) => void (data as string[]).push(`from ${from}`),
}
const file = (version: number, data: unknown = []) => JSON.stringify({ format: 'steps', version, data })

it('upgrades an older file, and no other', () => {
  expect(unseal(steps, file(1), 'f')).toEqual({ data: ['from 1'], migrated: true })
  expect(unseal(steps, seal(steps, ['a']), 'f')).toEqual({ data: ['a'], migrated: false })
})

it('refuses a newer file, and one that a migration cannot read', () => {
  expect(() => unseal(steps, file(MODEL_VERSION + 1), 'f.json')).toThrow(
    /f.json was saved by a newer Lychgate/,
  )
  expect(() => unseal(steps, file(1, 7), 'f.json')).toThrow(/f.json has the wrong shape/)
})

it('lets no key reach a prototype', () => {
  const format = { name: 'a', schema: z.object({ of: z.record(z.string(), z.unknown()) }), upgrade: null }
  const text = '{"format":"a","version":1,"data":{"__proto__":{"bad":1},"of":{"__proto__":{"bad":1}}}}'
  const { data } = unseal(format, text, 'f')
  expect([data, data.of, {}].map((object) => 'bad' in object)).toEqual([false, false, false])
})
