/** Plays on a seat's page in a browser, by taps or clicks alone. */
import { expect } from 'chai';
import type { Page } from 'playwright-core';

export const TOUCH_PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Thumb {
  taps = 0;

  constructor(
    readonly page: Page,
    private readonly touches: boolean,
  ) {}

  /** Taps, and waits until the page has shown what that leads to. */
  private async tapping(act: () => Promise<unknown>) {
    const before = this.page.url();
    await act();
    this.taps += 1;
    await this.page.waitForFunction((url) => location.href !== url, before);
  }

  on(selector: string) {
    const target = this.page.locator(selector).first();
    return this.tapping(() => (this.touches ? target.tap() : target.click()));
  }

  choice(id: string) {
    return this.on(`#answer [data-piece="${id}"]`);
  }

  /** Where the middle of a place is on the screen, once the map has come to rest. */
  async pointOf(id: string) {
    await this.page.locator('#map').scrollIntoViewIfNeeded();
    await this.page.waitForFunction(() => !('__transition' in document.getElementById('viewport')));
    return this.page.locator(`[data-place="${id}"]`).evaluate((place: SVGPathElement) => {
      const [x, y] = place.dataset.at.split(' ').map(Number);
      const { x: left, y: top } = new DOMPoint(x, y).matrixTransform(place.getScreenCTM());
      const name = document.elementFromPoint(left, top)?.getAttribute('data-name');
      return { x: left, y: top, isInView: name === place.dataset.name };
    });
  }

  /** Taps a place on the map, which must have moved there by itself. */
  async place(id: string) {
    const { x, y, isInView } = await this.pointOf(id);
    expect(isInView, `${id} is in view`).to.equal(true);
    await this.tapping(() => (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y)));
  }

  /** Gives the lines that the page showed before they were sent. */
  async send() {
    const lines = await this.page.locator('#mail-lines').innerText();
    await this.on('#send button');
    expect(await this.page.locator('#receipt').innerText()).to.include('Sent, and taken');
    return lines;
  }

  /** Takes the first choice until the answer can be sent. */
  async finishAnswer() {
    while ((await this.page.locator('#send').count()) === 0) await this.on('#answer a');
    return this.send();
  }

  question() {
    return this.page.locator('#question').innerText();
  }

  /** Nothing needs scrolling sideways, and whatever can be tapped beside the map is large enough for a thumb. */
  async expectRoom() {
    const faults = await this.page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      small: [...document.querySelectorAll<HTMLElement>('#page :is(a, button, summary):not(#map *, .skip)')]
        .filter(
          (target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44,
        )
        .map((target) => target.textContent),
    }));
    expect(faults).to.deep.equal({ overflow: 0, small: [] });
  }
}
