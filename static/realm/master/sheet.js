// Rows as a CSV file that a spreadsheet opens by a double click.

/** A spreadsheet would run what begins like a formula. @param {string | number} value */
const cell = (value) => `"${`${value}`.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows @param {string} language */
export function sheetOf(rows, language) {
  // Where the decimal mark is a comma, Excel parts its columns by semicolons.
  const separator = (0.5).toLocaleString(language).includes(",") ? ";" : ",";
  // Without the byte order mark, Excel does not read it as Unicode.
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}
