// One row for each figure. A row that fails makes the exit status 1.

const short = (value) => Number(value.toPrecision(3));

function row(name, figures, passes, verdict) {
  if (!passes) process.exitCode = 1;
  console.log(`${name.padEnd(60)} ${figures.padEnd(24)} ${verdict}`);
}

function rowWithLimit(name, figures, value, most) {
  row(name, figures, value <= most, `${value <= most ? 'within' : 'OVER'} ${most}`);
}

export function reportValue(name, value, most) {
  rowWithLimit(name, `${short(value)}`, value, most);
}

export function reportRatio(name, ours, base, most) {
  const ratio = ours / base;
  rowWithLimit(name, `${short(ours)} / ${short(base)} = ${ratio.toFixed(2)}`, ratio, most);
}

export function reportCheck(name, outcome, passes) {
  row(name, outcome, passes, passes ? 'passes' : 'FAILS');
}
