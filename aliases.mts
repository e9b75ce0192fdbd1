import { resolve } from 'node:path'

export const alias: Record<string, string> = {
  '@shared': resolve('src/shared'),
  '@resources': resolve('resources'),
}
