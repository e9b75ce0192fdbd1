import { capitalised, ordinal } from '../../text/format'

export interface ClassLevels {
  name: string
  level: number
}

const TITLE = /(?:, |\/)(\d{1,3})(?:st|nd|rd|th)-level (\w+)/gi

/** The classes in a name such as "Ogre, 4th-Level Barbarian/2nd-Level Fighter". */
export function classesInName(name: string): ClassLevels[] {
  return [...name.matchAll(TITLE)].map(([, level, title = '']) => ({
    name: title.toLowerCase(),
    level: Number(level),
  }))
}

/** "Kobold", of "Kobold, 1st-Level Warrior". */
export function withoutClass(name: string): string {
  return name.replace(/, \d+\w\w-level .*/i, '')
}

export function nameWithClasses(name: string, classes: readonly ClassLevels[]): string {
  const titles = classes.map(({ name, level }) => `${ordinal(level)}-Level ${capitalised(name)}`)
  return `${withoutClass(name)}, ${titles.join('/')}`
}
