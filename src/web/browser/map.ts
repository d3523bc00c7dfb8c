/** Pans and zooms the map, and moves it to where the choice is. */
import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The map moves in by itself until its usual letters are readable, or on a wide screen large. Both are in pixels. */
const READABLE_LETTERS = 10;
const LARGE_LETTERS = 16;
/** It does not move in if letters of this size show the drawing's whole width. */
const SMALLEST_LETTERS = 7.5;
/** Nor does it move out by itself to less than this many pixels across. */
const LEAST_WIDTH = 380;
const GREATEST_WIDTH = 2400;
/** These are parts of the drawing's width. A shape that is broader than the first, such as a sea, is not shown whole. */
const BROAD_SHAPE = 0.24;
const AROUND_A_POINT = 0.07;
const MARGIN_PIXELS = 14;
const GLIDE_MS = 300;
const ZOOM_STEP = 1.6;
/** A finger that moves less than this many pixels has tapped. */
const TAP_SLACK = 8;

const numbersIn = (text: string | undefined): number[] => (text ?? '').split(' ').map(Number);

function around(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

type View = [x: number, y: number, width: number];

/** d3's own glide moves out and in again, and at each new scale a browser lays out all the lettering anew. */
const straightGlide =
  (from: View, to: View) =>
  (part: number): View =>
    from.map((start, at) => start + ((to[at] ?? start) - start) * part) as View;

export class MapViewport {
  private readonly zoom = zoom<HTMLElement, unknown>()
    .clickDistance(TAP_SLACK)
    .tapDistance(0)
    .interpolate(straightGlide);
  private shown = { focus: '', size: '', whole: '' };
  private letterSize: number | undefined;

  /** Gestures are measured on `element`, since the coordinates of the SVG inside it move with them. */
  constructor(
    private readonly element: HTMLElement,
    private readonly svg: SVGSVGElement,
  ) {
    this.zoom.on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => this.draw(transform));
    select(this.element).call(this.zoom).on('dblclick.zoom', null);
    new ResizeObserver(() => this.update()).observe(svg);
    document.getElementById('zoom-in')?.addEventListener('click', () => this.zoomBy(ZOOM_STEP));
    document.getElementById('zoom-out')?.addEventListener('click', () => this.zoomBy(1 / ZOOM_STEP));
  }

  private get whole(): Box {
    const [x = 0, y = 0, width = 1, height = 1] = numbersIn(this.svg.dataset.whole);
    return { x, y, width, height };
  }

  private usualLetterSize(): number {
    const texts = Array.from(this.svg.querySelectorAll('#drawing [font-size]'));
    const sizes = texts.map((text) => Number(text.getAttribute('font-size'))).sort((a, b) => a - b);
    return sizes[sizes.length >> 1] ?? READABLE_LETTERS;
  }

  private get glideMs(): number {
    return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : GLIDE_MS;
  }

  private draw({ x, y, k }: ZoomTransform): void {
    const { clientWidth, clientHeight } = this.svg;
    this.svg.setAttribute('viewBox', [-x / k, -y / k, clientWidth / k, clientHeight / k].join(' '));
  }

  private zoomBy(factor: number): void {
    select(this.element).transition().duration(this.glideMs).call(this.zoom.scaleBy, factor);
  }

  /** The part of the drawing that holds the places to be shown, or null if there are none. */
  private get target(): Box | null {
    const ids = (this.svg.dataset.focus ?? '').split(' ');
    const { width } = this.whole;
    const boxes = Array.from(this.svg.querySelectorAll<SVGPathElement>('[data-place]'))
      .filter(({ dataset }) => ids.includes(dataset.place ?? ''))
      .map((place): Box => {
        const shape = place.getBBox();
        if (Math.min(shape.width, shape.height) < width * BROAD_SHAPE) return shape;
        const [x = 0, y = 0] = numbersIn(place.dataset.at);
        const reach = width * AROUND_A_POINT;
        return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
      });
    return this.asManyAsFit(boxes);
  }

  private get leastScale(): number {
    return Math.min(this.svg.clientWidth, LEAST_WIDTH) / this.whole.width;
  }

  /** Places may lie too far apart to be shown together. Then those nearest to the present view are shown. */
  private asManyAsFit(boxes: Box[]): Box | null {
    const { clientWidth, clientHeight } = this.svg;
    const [, middle] = zoomTransform(this.element).invert([clientWidth / 2, clientHeight / 2]);
    const byDistanceFrom = (y: number): Box[] =>
      [...boxes].sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y));
    let [target] = byDistanceFrom(middle);
    if (!target) return null;
    for (const box of byDistanceFrom(target.y)) {
      const larger = around([target, box]);
      if (larger.height * this.leastScale <= clientHeight) target = larger;
    }
    return target;
  }

  private isInView({ x, y, width, height }: Box): boolean {
    const now = zoomTransform(this.element);
    const [[left, top], [right, bottom]] = [now.apply([x, y]), now.apply([x + width, y + height])];
    return left >= 0 && top >= 0 && right <= this.svg.clientWidth && bottom <= this.svg.clientHeight;
  }

  /** Shows the box as large as it fits. On a phone the drawing still fills the width, or nothing could be read. */
  private transformFor(box: Box): ZoomTransform {
    const { clientWidth, clientHeight } = this.svg;
    const { width } = this.whole;
    const fitting = Math.min(
      (clientWidth - 2 * MARGIN_PIXELS) / box.width,
      (clientHeight - 2 * MARGIN_PIXELS) / box.height,
    );
    const letters = (this.letterSize ??= this.usualLetterSize());
    const across = clientWidth / width;
    const isReadableWhole = across * letters >= SMALLEST_LETTERS;
    const most = isReadableWhole ? Math.min(across, LARGE_LETTERS / letters) : READABLE_LETTERS / letters;
    const k = Math.max(this.leastScale, this.zoom.scaleExtent()[0], Math.min(fitting, most));
    const centred = zoomIdentity
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(k)
      .translate(-box.x - box.width / 2, -box.y - box.height / 2);
    const frame = this.zoom.extent().call(this.element, undefined);
    return this.zoom.constrain()(centred, frame, this.zoom.translateExtent());
  }

  /** Call this when the page has changed. The map moves only if the choice has, and is out of view. */
  update(): void {
    const { svg, whole, shown } = this;
    const { clientWidth, clientHeight } = svg;
    if (clientWidth === 0) return;
    this.shown = {
      focus: svg.dataset.focus ?? '',
      size: [clientWidth, clientHeight].join(),
      whole: svg.dataset.whole ?? '',
    };
    this.zoom
      .scaleExtent([
        Math.min(clientWidth / whole.width, clientHeight / whole.height),
        GREATEST_WIDTH / whole.width,
      ])
      .translateExtent([
        [whole.x, whole.y],
        [whole.x + whole.width, whole.y + whole.height],
      ]);
    const { target } = this;
    const hasGrownOrShrunk = shown.whole !== this.shown.whole;
    if (shown.size !== this.shown.size || (hasGrownOrShrunk && !target)) {
      select(this.element)
        .interrupt()
        .call(this.zoom.transform, this.transformFor(target ?? whole));
    } else if (target && (hasGrownOrShrunk || shown.focus !== this.shown.focus)) {
      const wanted = this.transformFor(target);
      const isLargeEnough = zoomTransform(this.element).k * ZOOM_STEP > wanted.k;
      if (isLargeEnough && this.isInView(target)) return;
      select(this.element).transition().duration(this.glideMs).call(this.zoom.transform, wanted);
    }
  }
}
