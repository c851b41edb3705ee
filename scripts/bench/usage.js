import { readFileSync, writeFileSync } from 'node:fs';

function peakKibibytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  // Linux starts `maxRSS` at the size of the parent, which here is the benchmark.
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

// Loaded into a program with --import: as it exits, reports the most megabytes that it held.
process.on('exit', () => {
  writeFileSync(process.env.USAGE_FILE, String((peakKibibytes() * 1024) / 1e6));
});
