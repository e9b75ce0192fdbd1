import { PaperSize } from '@shared/sheet/page'
import { call } from '../../state/bridge'

const KEY = 'paperSize'
const usual = await call('usualPaper')

/** The last one chosen on this computer, else the locale's. */
export function paperSize(): PaperSize {
  return PaperSize.safeParse(localStorage.getItem(KEY)).data ?? (usual.ok ? usual.value : 'A4')
}

export function rememberPaperSize(size: PaperSize): void {
  localStorage.setItem(KEY, size)
}
