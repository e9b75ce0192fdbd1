import { resolve, win32 } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { isOwn, isWithin } from './own-files'

it('takes a file however its URL is spelt, and nothing beside its folder', () => {
  const page = pathToFileURL(resolve('/a^b #1/renderer/index.html'))
  const beside = (path: string) => new URL(path, page).href
  expect(isOwn(beside('assets/a.js').replace(/\^|%5E/, '%5e'), page)).toBe(true)
  expect(isOwn(beside('assets/a.js').replace('%5E', '^'), page)).toBe(true)
  for (const url of [beside('../main/index.js'), beside('../renderer-2/a.js'), 'http://localhost/'])
    expect(isOwn(url, page)).toBe(false)
})

it('takes the development server alone', () => {
  const urls = ['ws://localhost:5173/', 'http://localhost:5173/a.js', 'http://localhost:51730/']
  expect(urls.map((url) => isOwn(url, new URL('http://localhost:5173')))).toEqual([true, true, false])
})

it('knows a Windows drive in either case', () => {
  const files = ['C:\\Apps\\index.html', 'D:\\Apps\\index.html', 'C:\\Apps\\..\\secret']
  expect(files.map((file) => isWithin('c:\\apps\\', file, win32))).toEqual([true, false, false])
})
