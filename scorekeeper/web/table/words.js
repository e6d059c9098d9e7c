// Messages, numbers and dates in the reader's language. The catalogues are Python's own.

/** @type {Setup} */
export let setup;

/** @param {Setup} given */
export function speak(given) {
  setup = given;
}

/** @type {(template: string, fields?: Detail) => string} */
export const fill = (template, fields = {}) => template.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

/** @type {(message: string, fields?: Detail) => string} */
export const _ = (message, fields) => fill(setup.messages[message]?.[0] || message, fields);

/** @type {(singular: string, plural: string, n: number, fields?: Detail) => string} */
export function ngettext(singular, plural, n, fields) {
  const form = Number(setup.plurals[n < 100 ? n : 100 + (n % 100)]);
  return fill(setup.messages[singular]?.[form] || (n === 1 ? singular : plural), { n: number(n), ...fields });
}

/** Input that cannot be taken. Its message names the cause and the way out. */
export class Refusal extends Error {}

/** @type {(value: number, places?: number) => string} */
export function number(value, places = 0) {
  if (!places && Math.abs(value) < 1000) return `${value}`; // the same in every locale, and much quicker
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString(setup.locale, digits).replace("−", "-");
}

/** @type {(value: number) => string} */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @type {Intl.DateTimeFormat} */
let dates;

/** @param {string} day */
export function date(day) {
  dates ??= new Intl.DateTimeFormat(setup.locale, { dateStyle: "medium", timeZone: "UTC" });
  return dates.format(new Date(day.slice(0, 10)));
}

/**
 * By the clock of the room that it happened in.
 * @param {string} moment
 */
export const time = (moment) => `${date(moment)} ${moment.slice(11, 16)}`;

/** This moment as Python stores it, with the room's offset from UTC. */
export function now() {
  const offset = -new Date().getTimezoneOffset();
  const local = new Date(Date.now() + offset * 60000).toISOString().slice(0, 19);
  return local + (offset < 0 ? "-" : "+") + new Date(Math.abs(offset) * 60000).toISOString().slice(11, 16);
}

export const today = () => now().slice(0, 10);
