import type { Logger } from 'pino';
import type { Ruleset } from '../engine/ruleset.js';
import type { Outgoing } from '../mail/out/outgoing.js';
import { asPng } from '../reports/png.js';
import { faultOf } from './faults.js';
import { MAP_ID, type Parcel } from './letters/dispatch.js';

/** The pictures of one batch of mails. Each is drawn once, and the next one beside it on another core. */
export class Pictures {
  /** By their JSON, in the order in which they are first wanted. */
  private readonly scenes = new Map<string, NonNullable<Parcel['picture']>>();
  private readonly drawn = new Map<string, Promise<Outgoing['picture']>>();

  constructor(
    parcels: Parcel[],
    private readonly games: readonly Ruleset[],
    private readonly log: Logger,
  ) {
    for (const { picture } of parcels) if (picture) this.scenes.set(JSON.stringify(picture), picture);
  }

  async of({ picture }: Parcel): Promise<Outgoing['picture']> {
    if (!picture) return null;
    const keys = [...this.scenes.keys()];
    const key = JSON.stringify(picture);
    for (const wanted of keys.slice(keys.indexOf(key)).slice(0, 2))
      if (!this.drawn.has(wanted)) this.drawn.set(wanted, this.draw(this.scenes.get(wanted)));
    return this.drawn.get(key) ?? null;
  }

  /** A picture that cannot be drawn must not hold the report back. */
  private async draw(picture?: Parcel['picture']): Promise<Outgoing['picture']> {
    try {
      const svg = this.games.find(({ id }) => id === picture?.ruleset)?.picture?.draw(picture?.scene);
      return svg === undefined ? null : { cid: MAP_ID, name: 'map.png', png: await asPng(svg) };
    } catch (error) {
      this.log.error({ fault: faultOf(error) }, 'a map could not be drawn');
      return null;
    }
  }
}
