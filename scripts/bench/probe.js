import { writeFileSync } from 'node:fs';

// Loaded into the game with --import: on a signal, reports what the process holds.
process.on('SIGUSR2', () => {
  const timers = process.getActiveResourcesInfo().filter((kind) => /Timeout|Immediate/.test(kind));
  const report = { megabytes: process.memoryUsage.rss() / 1e6, timers: timers.length };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(report));
  // A title change tells the listener that the report is written, and draws nothing.
  process.stdout.write('\x1b]0;probed\x07');
});
