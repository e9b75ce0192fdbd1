import { select, type Selection } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom'

/** Left, top, right, bottom. */
type Box = readonly [number, number, number, number]

const MARGIN = 12

/** Pan and zoom over a drawing. The wheel zooms, and a drag pans where `pans` allows it. */
export class Camera {
  #view = $state.raw(zoomIdentity)
  width = $state(0)
  height = $state(0)
  #element: Selection<HTMLElement, unknown, null, undefined> | undefined
  readonly #zoom = zoom<HTMLElement, unknown>().on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
    this.#view = event.transform
  })

  constructor(scales: [least: number, most: number], pans: (event: MouseEvent) => boolean = () => true) {
    this.#zoom.scaleExtent(scales).filter((event: MouseEvent) => event.type === 'wheel' || pans(event))
  }

  /** A CSS `translate` for the whole drawing, so that a pan slides it and paints nothing again. */
  readonly shift: string = $derived(`${Math.round(this.#view.x)}px ${Math.round(this.#view.y)}px`)
  /** Pixels for each unit of the drawing. */
  readonly scale: number = $derived(this.#view.k)

  attach = (element: HTMLElement): (() => void) => {
    this.#element = select(element).call(this.#zoom).on('dblclick.zoom', null)
    return () => void this.#element?.on('.zoom', null)
  }

  pointOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = this.#element!.node()!.getBoundingClientRect()
    return this.#view.invert([clientX - left, clientY - top])
  }

  /** The scale at which a box just fits. */
  scaleFor([left, top, right, bottom]: Box): number {
    return Math.min((this.width - 2 * MARGIN) / (right - left), (this.height - 2 * MARGIN) / (bottom - top))
  }

  show(box: Box, wanted: number = this.scaleFor(box)): void {
    const [least, most] = this.#zoom.scaleExtent()
    const scale = Math.max(least, Math.min(most, wanted))
    const centred = zoomIdentity.translate(this.width / 2, this.height / 2).scale(scale)
    this.#element?.call(
      this.#zoom.transform,
      centred.translate(-(box[0] + box[2]) / 2, -(box[1] + box[3]) / 2),
    )
  }

  zoomBy(factor: number): void {
    this.#element?.call(this.#zoom.scaleBy, factor)
  }

  /** Pans no farther than brings a box into sight. */
  reveal([left, top, right, bottom]: Box): void {
    const [x1, y1] = this.#view.apply([left, top])
    const [x2, y2] = this.#view.apply([right, bottom])
    const by = (start: number, end: number, room: number): number =>
      (start < 0 ? MARGIN - start : end > room ? room - MARGIN - end : 0) / this.scale
    const [east, south] = [by(x1, x2, this.width), by(y1, y2, this.height)]
    if (east || south) this.#element?.call(this.#zoom.translateBy, east, south)
  }
}
