import { cpus } from 'node:os';

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

export function percentile(samples, share) {
  return [...samples].sort((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))];
}

export const median = (samples) => percentile(samples, 0.5);
export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const count = (value) => Math.round(value).toLocaleString('en');

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function machine() {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
}

/** Prints a figure beside its target. A miss is a finding, and does not fail the run. */
export function report(what, figure, target, met, detail = '') {
  console.log(`${met ? 'met ' : 'MISS'}  ${what}: ${figure} (target ${target})${detail && `\n      ${detail}`}`);
}

export async function inParallel(width, total, work) {
  let next = 0;
  await Promise.all(
    Array.from({ length: width }, async () => {
      while (next < total) await work(next++);
    }),
  );
}
