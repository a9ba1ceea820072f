// Numbers as the reader's language writes them.

const formats = new Map<string, Intl.NumberFormat>();

export function number(value: number, decimals = 2): string {
  const { lang } = document.documentElement;
  const key = lang + decimals;
  const options = { maximumFractionDigits: decimals, useGrouping: false };
  formats.set(key, formats.get(key) ?? new Intl.NumberFormat(lang, options));
  return formats.get(key)?.format(value).replace("-", "−") ?? "";
}

export const signed = (value: number, decimals = 2): string =>
  (value > 0 ? "+" : "") + number(value, decimals);

/** Only a sure thing is 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-9 ? ">99%" : `${Math.round(100 * share)}%`;
}

/** A change of a chance, in points. A large one agrees with the two chances as they are rounded. */
export function points(before: number, after: number): string {
  const change = 100 * (after - before);
  if (Math.abs(change) < 0.05) return "=";
  const whole = Math.round(100 * after) - Math.round(100 * before);
  return `${Math.abs(change) < 1 ? signed(change, 1) : signed(whole)}%`;
}

export const width = (share: number): string => `${100 * Math.min(Math.max(share, 0), 1)}%`;
