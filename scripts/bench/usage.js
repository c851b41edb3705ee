import { writeFileSync } from 'node:fs';

// Loaded into a program with --import: as it exits, reports the most memory that it held.
process.on('exit', () => {
  writeFileSync(process.env.USAGE_FILE, String(process.resourceUsage().maxRSS / 1000));
});
