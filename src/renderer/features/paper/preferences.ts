import { PaperSize, paperSizeFor } from '@shared/sheet/page'

const KEY = 'paperSize'

/** The last one chosen on this computer, else the locale's. */
export function paperSize(): PaperSize {
  return PaperSize.safeParse(localStorage.getItem(KEY)).data ?? paperSizeFor(navigator.language)
}

export function rememberPaperSize(size: PaperSize): void {
  localStorage.setItem(KEY, size)
}
