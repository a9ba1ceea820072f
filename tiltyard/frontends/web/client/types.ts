// Do not edit: `python -m scripts.client_types` writes this from Python's types.

export type View =
  | TextView
  | HeroRoadView
  | DuelFieldView
  | CardsTableView
  | CardsEndingView
  | ArmouryKitView
  | SagaRunView
  | PuzzlePuzzleView;

export type GameEvent =
  | HeroTurnBegan
  | HeroMonsterMet
  | HeroFought
  | HeroFled
  | HeroAppleEaten
  | HeroSwordFound
  | HeroSwordSettled
  | DuelRound
  | CardsDeckCast
  | CardsDealt
  | CardsSwapped
  | CardsRevealed
  | CardsAlmsGiven
  | CardsOpened
  | CardsStaked
  | CardsPotTaken
  | CardsDebtShown
  | CardsRoundBegan
  | CardsSurprised
  | CardsSuperOffered
  | CardsSuperAnswered
  | ArmouryEquipped
  | SagaArrived
  | SagaMet
  | SagaTraded
  | SagaRecovered
  | SagaDecided
  | SagaDuelEnded
  | SagaFightEnded
  | SagaSuperEnded
  | SagaLearnt
  | SagaWeakened
  | SagaFeinted
  | SagaExchanged
  | SagaStruck
  | SagaWounded
  | SagaRegrew
  | SagaNoted
  | PuzzleBegunAgain;

export type Block =
  | Line
  | Row
  | Table
  | Chart;

export type Tone =
  | "plain"
  | "title"
  | "good"
  | "bad"
  | "note"
  | "voice"
  | "faint"
  | "keys"
  | "rock"
  | "paper"
  | "scissors"
  | "icy"
  | "cool"
  | "warm"
  | "hot";

export type Sprite = string[];

export type Word =
  | "name"
  | "about"
  | "loading"
  | "not_loaded"
  | "from_folder"
  | "too_old"
  | "no_script"
  | "crashed"
  | "updated"
  | "no_offline"
  | "before_installing"
  | "after_installing"
  | "no_download"
  | "no_file"
  | "share"
  | "paste"
  | "paste_here"
  | "open"
  | "copy_by_hand"
  | "copy"
  | "copied"
  | "close"
  | "less"
  | "more"
  | "more_rows"
  | "tools"
  | "sound"
  | "in_words"
  | "choose"
  | "add"
  | "knight"
  | "deck"
  | "score"
  | "luck"
  | "drained"
  | "turnips"
  | "sell"
  | "victory"
  | "defeat"
  | "next"
  | "holding"
  | "touching"
  | "save_picture"
  | "share_picture"
  | "lives"
  | "damage"
  | "stamina"
  | "might"
  | "gold"
  | "load"
  | "tourney"
  | "crown"
  | "odds"
  | "feint"
  | "dodge"
  | "armour"
  | "charged"
  | "lock"
  | "turnip"
  | "skull"
  | "star"
  | "turns";

export interface ArmouryEquipped {
  kind: string;
  number: number;
  tag: "equipped";
}

export interface ArmouryForm {
  tag: "equip" | "change" | "filter";
  chosen: string;
  title: string;
  remark: Line;
  fields: Field[];
}

export interface ArmouryItem {
  number: number;
  kind: string;
  weight: string;
  cost: string;
  power: string;
}

export interface ArmouryKind {
  id: string;
  name: string;
  power_name: string;
  held: number;
  last: number;
}

export interface ArmouryKitView {
  heading: string;
  caption: string;
  kinds: ArmouryKind[];
  stats: ArmouryStat[];
  items: ArmouryItem[];
  table: Table;
  form: ArmouryForm | null;
  lines: (Line | Row)[];
  tag: "kit";
}

export interface ArmouryStat {
  id: string;
  now: number;
  after: number;
  label: string;
  figure: string;
}

export interface CardsAlmsGiven {
  giver: number;
  amount: number;
  tag: "alms given";
}

export interface CardsBet {
  low: number;
  high: number;
  typed: string;
  is_refused: boolean;
}

export interface CardsCard {
  kind: string;
  name: string;
  about: string;
  key: string;
  move: string;
  is_discarded: boolean;
  width: number;
}

export interface CardsDealt {
  hand: string;
  again: boolean;
  tag: "dealt";
}

export interface CardsDebtShown {
  dollars: number;
  tag: "debt shown";
}

export interface CardsDeckCast {
  deck: [number, number, number];
  tag: "deck cast";
}

export interface CardsEndingView {
  heading: string;
  ending: string;
  showdown: CardsShowdown | null;
  lines: (Line | Row)[];
  tag: "cards ending";
}

export interface CardsHand {
  cards: CardsCard[];
  rival_count: number;
  tag: "hand";
}

export interface CardsNotice {
  picture: string;
  title: string;
  lines: (Line | Row)[];
  tag: "notice";
}

export interface CardsOpened {
  amount: number;
  tag: "opened";
}

export interface CardsPotTaken {
  winner: number;
  stake: number;
  chips: [number, number];
  tag: "pot taken";
}

export interface CardsRevealed {
  cards: [string, string];
  sign: number;
  tag: "revealed";
}

export interface CardsRoundBegan {
  number: number;
  tag: "round began";
}

export interface CardsShowdown {
  mine: CardsCard;
  his: CardsCard;
  sign: number | null;
  countdown: number;
  tag: "showdown";
}

export interface CardsSpeaker {
  id: string;
  name: string;
  remark: Line;
}

export interface CardsStack {
  owner: string;
  chips: number;
  share: number;
  name: string;
  worth: string;
}

export interface CardsStaked {
  amount: number;
  raised: boolean;
  tag: "staked";
}

export interface CardsSuperAnswered {
  accepted: boolean;
  tag: "super answered";
}

export interface CardsSuperOffered {
  reason: "asked" | "invited" | "broke";
  tag: "super offered";
}

export interface CardsSurprised {
  surprise: string;
  deck: [number, number, number];
  tag: "surprised";
}

export interface CardsSwapped {
  given: string;
  drawn: string;
  tag: "swapped";
}

export interface CardsTableView {
  heading: string;
  is_super: boolean;
  surprise: string;
  caption: string;
  rival: CardsSpeaker;
  cloth: CardsHand | CardsShowdown | CardsNotice;
  stacks: CardsStack[];
  bet: CardsBet | null;
  deck: [number, number, number] | null;
  lines: (Line | Row)[];
  prompt: string;
  tag: "table";
}

export interface Chart {
  title: string;
  bars: number[];
  marks: string[];
  scale: string[];
  legend: string;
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

export interface DuelFieldView {
  round: number;
  fighters: DuelFighter[];
  asked_seat: number | null;
  previews: DuelPreview[];
  lines: (Line | Row)[];
  tag: "field";
}

export interface DuelFighter {
  health: Meter;
  stamina: Meter;
  pose: string;
  move: string;
  name: string;
  about: string;
  call: string;
}

export interface DuelPreview {
  move: string;
  name: string;
  stamina: number;
  damage: number;
}

export interface DuelRound {
  number: number;
  stamina_before: [number, number];
  actions: [string, string];
  landed: number | null;
  wound: number;
  health: [number, number];
  stamina: [number, number];
  how: string;
  tag: "round";
}

export interface Ending {
  result: "win" | "loss" | "draw";
  title: string;
}

export interface Field {
  kind: "option" | "text" | "number" | "amount" | "code";
  label: string;
  value: string;
  bounds: [number, number] | null;
  placeholder: string;
  group: string;
}

export interface Figure {
  role: string;
  name: string;
  lines: (Line | Row)[];
  gauges: Gauge[];
  about: string;
  pose: string;
  key: string;
  link: string;
  id: string;
}

export interface Frame {
  screen: Screen;
  seconds: number;
  events: Told[];
}

export interface Gauge {
  label: string;
  figure: string;
  share: number;
  colour: "red" | "orange" | "gold" | "green" | "blue" | "purple";
  lost: number;
}

export interface Grid {
  labels: string[];
  starred: boolean[];
  chances: number[][];
  tones: Tone[][];
}

export interface HeroAppleEaten {
  gain: number;
  lives: number;
  tag: "apple eaten";
}

export interface HeroFled {
  turn: number;
  monster: HeroMonster;
  tag: "fled";
}

export interface HeroFought {
  turn: number;
  monster: HeroMonster;
  verdict: "death" | "kill" | "escape";
  lives: number;
  kills: number;
  tag: "fought";
}

export interface HeroMonster {
  lives: number;
  attack: number;
}

export interface HeroMonsterMet {
  turn: number;
  monster: HeroMonster;
  tag: "monster met";
}

export interface HeroPreview {
  move: string;
  lives: number;
  attack: number;
  kills: number;
  is_fatal: boolean;
}

export interface HeroRoadView {
  heading: string;
  turn: number;
  knight: HeroThing;
  met: HeroThing;
  kills: Meter;
  turns_left: Meter | null;
  scale: number;
  blow: "" | "flash" | "aftermath";
  previews: HeroPreview[];
  lines: (Line | Row)[];
  tag: "road";
}

export interface HeroSwordFound {
  attack: number;
  tag: "sword found";
}

export interface HeroSwordSettled {
  taken: boolean;
  attack: number;
  tag: "sword settled";
}

export interface HeroThing {
  id: string;
  name: string;
  lives: number | null;
  attack: number | null;
  monster: string;
}

export interface HeroTurnBegan {
  turn: number;
  tag: "turn began";
}

export interface Line {
  text: string;
  tone: Tone;
}

export interface Meter {
  amount: number;
  most: number;
  lost: number;
}

export interface PuzzleBegunAgain {
  number: number;
  tag: "begun again";
}

export interface PuzzlePuzzleView {
  title: string;
  heading: string;
  goal: (Line | Row)[];
  arena: SagaDuel;
  is_out: boolean;
  offers: SagaOffer[];
  is_asked: boolean;
  lines: (Line | Row)[];
  tag: "puzzle";
}

export interface Row {
  spans: Line[];
}

export interface SagaAccount {
  ending: string;
  score: number;
  opened: string;
  tag: "account";
}

export interface SagaArrived {
  tag: "chapter" | "town" | "armourer" | "house";
}

export interface SagaChampion {
  rival: SagaRival;
  story: (Line | Row)[];
  tag: "champion" | "wager";
}

export interface SagaChance {
  duel: "now" | "tourney" | "crown";
  label: string;
  figure: string;
  share: number;
  usual: number[];
}

export interface SagaChange {
  lives: number;
  gold: number;
}

export interface SagaCounter {
  basket: string[];
  search: Field | null;
  story: (Line | Row)[];
  tag: "counter";
}

export interface SagaDecided {
  choice: string;
  is_lucky: boolean;
  change: SagaChange;
  tag: "decided";
}

export interface SagaDuel {
  fighters: DuelFighter[];
  rival: SagaRival;
  round: number;
  deeds: SagaTell[];
  coming: SagaTell[];
  tag: "duel";
}

export interface SagaDuelEnded {
  tag: "won" | "lost";
  rival: string;
  change: SagaChange;
  is_scarred: boolean;
}

export interface SagaEncounter {
  tag: "event" | "camp";
  id: string;
  story: (Line | Row)[];
}

export interface SagaExchanged {
  number: number;
  moves: [string, string];
  kinds: ["strike" | "half" | "block" | "rest", "strike" | "half" | "block" | "rest"];
  happened: (SagaHurt | SagaWinded | SagaPrimed | SagaForced)[];
  health: [number, number];
  stamina: [number, number];
  tag: "exchanged";
}

export interface SagaFeinted {
  tell: string;
  tag: "feinted";
}

export interface SagaFight {
  knight: DuelFighter;
  monster: DuelFighter;
  id: string;
  picture: string;
  bites: number[];
  dodge: number;
  tag: "fight";
}

export interface SagaFightEnded {
  tag: "slew" | "slain" | "escaped";
  monster: string;
  change: SagaChange;
}

export interface SagaForced {
  seat: number;
  kind: string;
  tag: "forced";
}

export interface SagaHouse {
  tag: "plea" | "debt";
  story: (Line | Row)[];
}

export interface SagaHurt {
  tag: "hit" | "pierce" | "riposte" | "glance" | "barbs" | "unmask" | "thrown" | "blood" | "turnips";
  seat: number;
  amount: number;
}

export interface SagaKnight {
  lives: Meter;
  might: Meter;
  gold: number;
  load: Meter;
  is_overloaded: boolean;
  kit: SagaThing[];
  odds: SagaChance[];
}

export interface SagaLearnt {
  technique: string;
  forgotten: string;
  tag: "learnt";
}

export interface SagaLoot {
  item: SagaThing;
  story: (Line | Row)[];
  tag: "loot";
}

export interface SagaMap {
  days: SagaPlace[][];
  path: number[];
  tag: "map";
}

export interface SagaMet {
  tag: "monster" | "rival" | "gambler";
  who: string;
}

export interface SagaNoted {
  tag: "flies" | "hide" | "steals" | "pause" | "dodge" | "fire" | "drains" | "momentum";
  amount: number;
}

export interface SagaOffer {
  move: string;
  label: string;
  terms: string;
  disabled_reason: string;
  is_risky: boolean;
  previews: SagaPreview[];
  shifts: SagaShift[];
  is_pending: boolean;
  subject: SagaThing | null;
  chance: number | null;
  cost: number;
  forfeit: SagaThing | null;
}

export interface SagaPlace {
  kind: string;
  id: string;
  name: string;
  kind_name: string;
  about: string;
  monster: SagaThing | null;
  rival: SagaRival | null;
  prize: SagaThing | null;
  exits: number[];
  key: string;
  is_in_reach: boolean;
}

export interface SagaPreview {
  chance: number;
  taken: number;
  dealt: number;
  stamina: number;
  gold: number;
  is_feint: boolean;
  load: number;
  thing: SagaThing | null;
  gain: string;
  drained: number;
  forces: boolean;
  charges: boolean;
}

export interface SagaPrimed {
  seat: number;
  tag: "primed";
}

export interface SagaRecovered {
  tag: "rested" | "drank" | "foraged";
  change: SagaChange;
}

export interface SagaRegrew {
  amount: number;
  tag: "regrowth";
}

export interface SagaReward {
  story: (Line | Row)[];
  is_first: boolean;
  tag: "reward";
}

export interface SagaRival {
  id: string;
  name: string;
  colours: string;
  head: Sprite;
}

export interface SagaRunView {
  title: string;
  heading: string;
  chapter: string;
  is_in_town: boolean;
  knight: SagaKnight | null;
  scene: SagaMap | SagaFight | SagaDuel | SagaTavern | SagaCounter | SagaChampion | SagaEncounter | SagaLoot | SagaReward | SagaHouse | SagaAccount;
  offers: SagaOffer[];
  fired: string[];
  is_asked: boolean;
  lines: Block[];
  tag: "run";
}

export interface SagaShift {
  duel: "tourney" | "crown";
  before: number;
  after: number;
}

export interface SagaStruck {
  tag: "hit" | "heave" | "guard" | "volley" | "thorns";
  amount: number;
}

export interface SagaSuperEnded {
  debt: "soul" | "servitude" | "relatives" | "organs" | null;
  change: SagaChange;
  tag: "super ended";
}

export interface SagaTavern {
  table: CardsTableView;
  colours: string;
  seen: string;
  notes: (Line | Row)[];
  tag: "tavern";
}

export interface SagaTell {
  move: SagaThing;
  damage: number;
  chance: number;
}

export interface SagaThing {
  kind: "item" | "move" | "monster";
  id: string;
  like: string;
  name: string;
}

export interface SagaTraded {
  tag: "bought" | "sold" | "took";
  item: string;
  change: SagaChange;
}

export interface SagaWeakened {
  amount: number;
  tag: "weakened";
}

export interface SagaWinded {
  tag: "drain" | "sap" | "flow" | "snack";
  seat: number;
  amount: number;
}

export interface SagaWounded {
  tag: "bite" | "spikes";
  amount: number;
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
  advice: ShownAdvice | null;
  progress: Gauge | null;
  view: View | null;
  ending: Ending | null;
  is_live: boolean;
  is_secret: boolean;
  question: number;
  reading_seconds: number;
}

export interface ShownAdvice {
  title: string;
  options: ShownOption[];
  reason: string;
  measure: "chance" | "turns" | "chips" | "lives";
}

export interface ShownOption {
  label: string;
  figure: string;
  remark: string;
  worth: number | null;
  share: number;
  move: string;
}

export interface Table {
  rows: string[][];
  align: string;
  marked: number | null;
  keys: string[];
}

export interface TextView {
  lines: (Line | Row)[];
  tag: "text";
}

export interface Told {
  event: GameEvent;
  lines: Line[];
}
