const LONGEST = 60

/** A name that the DM typed, as a file name that every system takes and that names no other folder. */
export function fileName(name: string, extension: string): string {
  const plain = name.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ').replace(/^[. ]+/, '')
  const stem = [...plain]
    .slice(0, LONGEST)
    .join('')
    .replace(/[. ]+$/, '')
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem)
  return `${reserved ? '_' : ''}${stem || 'Lychgate'}.${extension}`
}
