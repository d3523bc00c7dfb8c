/** Stands between the judge and a server of the test's on loopback, and breaks the line when told to. */
import { connect, createServer, type Socket } from 'node:net';
import { listening } from '../mail/stand-ins.js';

/** `asked` is what the judge last said on this connection; `answer` is null while that is still on its way. */
export type Moment = (asked: string, answer: string | null) => boolean;

export async function relayTo(url: string) {
  const open = new Set<Socket>();
  let trap: { moment: Moment; sprung: () => void } | null = null;
  let down = false;

  const { port, close } = await listening(
    createServer({ noDelay: true }, (near) => {
      if (down) return void near.resetAndDestroy();
      const far = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
      let asked = '';
      const pass = (data: Buffer, to: Socket) => {
        if (to === far) asked = data.toString('latin1');
        if (!trap?.moment(asked, to === far ? null : data.toString('latin1'))) return to.write(data);
        trap.sprung();
        trap = null;
        near.destroy();
      };
      open.add(near);
      near.on('data', (data) => pass(data, far)).on('close', () => open.delete(near) && far.destroy());
      far.on('data', (data) => pass(data, near)).on('close', () => near.end());
      far.on('error', () => near.destroy());
    }),
  );
  return {
    url: Object.assign(new URL(url), { port }).href,
    close,
    /** Swallows the first data at which the moment has come, and drops that connection. */
    cutAt: (moment: Moment) => new Promise<void>((sprung) => (trap = { moment, sprung })),
    vanish() {
      down = true;
      for (const socket of open) socket.destroy();
    },
    comeBack: () => void (down = false),
  };
}

export type Relay = Awaited<ReturnType<typeof relayTo>>;
