import * as z from 'zod'

export const PaperSize = z.enum(['A4', 'Letter'])
export type PaperSize = z.infer<typeof PaperSize>

// Lengths on paper are in inches.

export const PAGE_SIZES: Record<PaperSize, { width: number; height: number }> = {
  A4: { width: 8.27, height: 11.69 },
  Letter: { width: 8.5, height: 11 },
}

/** The bottom one holds the page number. */
export const MARGINS = { top: 0.35, right: 0.45, bottom: 0.5, left: 0.45 } as const

export const PIXELS_PER_INCH = 96

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PA', 'SV', 'NI', 'BZ', 'PR']

/** The paper that printers hold where this locale, such as "en-GB", is at home. */
export function paperSizeFor(locale: string): PaperSize {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'Letter' : 'A4'
}

/** What the margins leave. */
export function printableOf(size: PaperSize): { width: number; height: number } {
  const { width, height } = PAGE_SIZES[size]
  return { width: width - MARGINS.left - MARGINS.right, height: height - MARGINS.top - MARGINS.bottom }
}
