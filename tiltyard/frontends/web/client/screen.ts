// The shapes of session/screen.py and i18n/lines.py, as they arrive in JSON.

export type Sprite = string[];
export type Line = { text: string; tone: string };
export type Row = { spans: Line[] };
export type Table = { rows: string[][]; align: string; marked: number | null; keys: string[] };
export type Block = Line | Row | Table | Chart;

export interface Chart {
  title: string;
  bars: number[];
  marks: string[];
  scale: string[];
  legend: string;
}

export interface Gauge {
  label: string;
  figure: string;
  share: number;
  colour: string;
  lost: number;
}

export interface Figure {
  role: string;
  sprite: Sprite;
  name: string;
  lines: (Line | Row)[];
  gauges: Gauge[];
  about: string;
  pose: string;
  key: string;
  link: string;
}

export interface Choice {
  key: string;
  label: string;
  place: "button" | "list" | "footer" | "hidden";
  move: string;
  forecast: string;
  disabled_reason: string;
  is_risky: boolean;
  is_grave: boolean;
  takes_file: string;
  meaning: number;
  is_harmless: boolean;
}

export interface Field {
  kind: "option" | "text" | "number" | "amount" | "code";
  label: string;
  value: string;
  bounds: [number, number] | null;
  placeholder: string;
  group: string;
}

export interface Advice {
  title: string;
  options: { label: string; figure: string; remark: string }[];
  reason: string;
}

export interface Grid {
  labels: string[];
  starred: boolean[];
  chances: number[][];
  tones: string[][];
}

export interface Stop {
  label: string;
  kind: string;
  sprite: Sprite;
  exits: number[];
  key: string;
  is_in_reach: boolean;
}

export interface Screen {
  layout: string;
  title: string;
  subtitle: string;
  gauges: Gauge[];
  notes: (Line | Row)[];
  caption: string;
  scene: Figure[];
  lines: Block[];
  prompt: string;
  tip: string;
  choices: Choice[];
  fields: Field[];
  cursor: number;
  table: Table | null;
  chart: Chart | null;
  grid: Grid | null;
  route: Stop[][];
  advice: Advice | null;
  progress: Gauge | null;
  is_live: boolean;
  is_secret: boolean;
  question: number;
  reading_seconds: number;
}

export type Frame = { screen: Screen; seconds: number };
