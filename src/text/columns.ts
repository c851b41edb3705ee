import stringWidth from 'string-width';

// Marks take no columns, so text needs a limit on its length too.
const MOST_CODE_UNITS = 160;

/** The longest start of the text that fits, never cut inside a character. */
export function fitColumns(text: string, columns: number): string {
  if (text.length <= MOST_CODE_UNITS && stringWidth(text) <= columns) return text;
  let fitted = '';
  for (const { segment } of new Intl.Segmenter().segment(text.slice(0, MOST_CODE_UNITS * 2))) {
    const longer = fitted + segment;
    if (longer.length > MOST_CODE_UNITS || stringWidth(longer) > columns) break;
    fitted = longer;
  }
  return fitted;
}

function padColumns(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - stringWidth(text)));
}

/** Fills so many columns, the last of them blank. Text that is cut short says so. */
export function inColumn(text: string, columns: number): string {
  const fits = fitColumns(text, columns - 1) === text;
  return padColumns(fits ? text : `${fitColumns(text, columns - 2)}…`, columns);
}

/** Lines up the columns, whatever the script. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((text, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(text))));
  }
  return rows.map((row) =>
    row
      .map((text, at) => padColumns(text, widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
