const EVERY_MS = 100;

/** Shows "12/200 games" on a terminal's last line, and nothing anywhere else. */
export function progress(total: number, what: string): (done: number) => void {
  let shownAt = performance.now();
  return (done) => {
    if (!process.stderr.isTTY || (done < total && performance.now() - shownAt < EVERY_MS)) return;
    shownAt = performance.now();
    process.stderr.write(`\r\x1b[K${done < total ? `${done}/${total} ${what}` : ''}`);
  };
}
