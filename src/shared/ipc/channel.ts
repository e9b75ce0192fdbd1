import type * as z from 'zod'

/** One call from the renderer to main: the schema that main checks, and the type of its answer. */
export interface Channel<Request extends z.ZodType = z.ZodType, Answer = unknown> {
  request: Request
  /** Never set: it only carries the type. */
  answer?: Answer
}

/** `channel(z.object({ id: Id })).answers<Campaign>()` */
export function channel<Request extends z.ZodType>(
  request: Request,
): { answers<Answer>(): Channel<Request, Answer> } {
  return { answers: () => ({ request }) }
}

/** A failure is a value, because Electron strips a thrown error of its fields. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; error: string }
