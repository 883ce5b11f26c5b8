export function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);
export const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));

export async function inTurn(count, work) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

const rounded = (value) => Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString("en");
export const ms = (value) => (value >= 1000 ? `${rounded(value / 1000)} s` : `${rounded(value)} ms`);
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const megabytes = (value) => `${rounded(value)} MB`;

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

export const target = (text, met) => (met ? text : `${text}: **missed**`);

export function against(job, ours, peer, wanted) {
  row(job, ms(ours), ms(peer), `${(peer / ours).toFixed(1)}×`, target(`${wanted}×`, peer / ours >= wanted));
}

export function within(job, value, limit, unit = ms) {
  row(job, unit(value), limit === undefined ? "" : target(unit(limit), value <= limit));
}
