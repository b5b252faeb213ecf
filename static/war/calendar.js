// The schedule as an iCalendar file (RFC 5545), made on the device so that it needs no link.

const LONGEST_LINE_BYTES = 75;

/** In UTC, which no clock change moves. @param {number} ms */
const stamp = (ms) => new Date(ms).toISOString().replace(/[-:]|\.\d+/g, "");

/** @param {string} text */
const escaped = (text) => text.replace(/[\\;,]/g, "\\$&").replace(/\r\n|\p{Cc}/gu, "\\n");

/** A long line goes on after a space, and is never cut inside a character. @param {string} line */
function folded(line) {
  const lines = [""];
  for (const character of line) {
    const longer = lines[lines.length - 1] + character;
    if (new TextEncoder().encode(longer).length > LONGEST_LINE_BYTES) lines.push(` ${character}`);
    else lines[lines.length - 1] = longer;
  }
  return lines.join("\r\n");
}

/**
 * @param {{id: string, title: string, place: string, starts_ms: number, lasts_ms: number, revision: number, cancelled: boolean}[]} events
 *   Adding the file again updates an event with the same id and a higher revision.
 * @param {number} nowMs
 */
export function calendarFile(events, nowMs) {
  const lines = events.flatMap((event) => [
    "BEGIN:VEVENT",
    `UID:${event.id}@macromap`,
    `DTSTAMP:${stamp(nowMs)}`,
    `SEQUENCE:${event.revision}`,
    `DTSTART:${stamp(event.starts_ms)}`,
    `DTEND:${stamp(event.starts_ms + event.lasts_ms)}`,
    `SUMMARY:${escaped(event.title)}`,
    `LOCATION:${escaped(event.place)}`,
    `STATUS:${event.cancelled ? "CANCELLED" : "CONFIRMED"}`,
    "END:VEVENT",
  ]);
  const whole = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Macromap//EN",
    ...lines,
    "END:VCALENDAR",
  ];
  return whole.map((line) => `${folded(line)}\r\n`).join("");
}
