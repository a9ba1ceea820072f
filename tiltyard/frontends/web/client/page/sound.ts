// Sounds and vibrations, and the switch that silences both.

import type { Ending, GameEvent } from "../types.ts";

const OFF = "tiltyard silent";

/** These are ZzFX's parameters: volume, randomness, pitch, attack, sustain, release, shape... */
const SOUNDS = {
  tap: [0.25, 0, 520, 0, 0.005, 0.03, 1],
  blow: [1.1, 0, 190, 0, 0.02, 0.14, 4, 1.6, -6, 0, 0, 0, 0, 1.2, 0, 0.1],
  wound: [1.3, 0, 110, 0, 0.03, 0.2, 2, 1.8, -4, 0, 0, 0, 0, 0.9, 0, 0.2],
  clang: [0.7, 0, 1180, 0, 0.01, 0.22, 1, 2.2, 0, 0, 310, 0.02, 0, 0.1, 24],
  swish: [0.4, 0, 420, 0.04, 0.01, 0.09, 4, 1, 9, 0, 0, 0, 0, 3],
  splat: [0.8, 0, 150, 0, 0.02, 0.1, 0, 2, -14, 0, 0, 0, 0.05, 0.5],
  coins: [0.6, 0, 1320, 0, 0.04, 0.18, 1, 1.4, 0, 0, 440, 0.06],
  heal: [0.6, 0, 440, 0.02, 0.12, 0.18, 0, 1, 0, 0, 110, 0.07, 0.07],
  card: [0.5, 0, 900, 0, 0.005, 0.04, 4, 1, 0, 0, 0, 0, 0, 4],
  growl: [0.7, 0, 70, 0.03, 0.12, 0.16, 2, 1.5, -1, 0, 0, 0, 0.04, 0.2, 9, 0, 0, 1, 0, 0.4],
  horn: [0.5, 0, 294, 0.02, 0.22, 0.14, 2, 1, 0, 0, 98, 0.12],
  win: [0.7, 0, 392, 0.01, 0.42, 0.26, 1, 1.3, 0, 0, 131, 0.12, 0.12],
  loss: [0.7, 0, 294, 0.02, 0.4, 0.28, 1, 1.3, 0, 0, -49, 0.16, 0.16],
};
type Sound = keyof typeof SOUNDS;

const BY_TAG: Partial<Record<GameEvent["tag"], Sound>> = {
  ...all("blow", "hit", "heave", "guard", "volley", "thorns", "fought"),
  ...all("wound", "bite", "spikes"),
  ...all("swish", "dodge", "fled", "escaped", "feinted", "begun again"),
  ...all("coins", "bought", "sold", "slew", "steals", "staked", "pot taken", "alms given"),
  ...all("heal", "rested", "drank", "foraged", "apple eaten", "learnt", "regrowth", "decided"),
  ...all("clang", "took", "equipped", "sword found", "sword settled", "armourer"),
  ...all("card", "dealt", "swapped", "revealed"),
  ...all("growl", "monster", "monster met", "debt shown", "house"),
  ...all("horn", "rival", "town", "chapter", "surprised", "super offered"),
  ...all("loss", "lost", "slain"),
  won: "win",
};
const VIBRATION_MS: Partial<Record<Sound, number>> = { blow: 12, wound: 35, win: 60, loss: 60 };

const samples = new Map<Sound, Float32Array>();
let library: typeof import("zzfx") | undefined;
export let isSoundOn = !isSwitchedOff();

/** A browser allows sound only after a touch or a key, so the library is loaded by the first. */
export async function wakeSound(): Promise<void> {
  if (!isSoundOn) return;
  if (!library) {
    library = await import("zzfx");
    // Each sound is worked out in a moment of its own, before a move has to wait for it.
    for (const [at, one] of Object.keys(SOUNDS).entries()) {
      setTimeout(() => samplesOf(one as Sound), 30 * at);
    }
  }
  await library.ZZFX.audioContext.resume();
}

export function switchSound(): void {
  isSoundOn = !isSoundOn;
  wakeSound().then(() => play("coins"), console.info);
  try {
    if (isSoundOn) localStorage.removeItem(OFF);
    else localStorage.setItem(OFF, "yes");
  } catch {
    // With storage refused, the switch lasts until the tab closes.
  }
}

export function play(sound: Sound): void {
  if (!isSoundOn || !library || document.hidden) return;
  library.ZZFX.playSamples([samplesOf(sound)]);
  if (VIBRATION_MS[sound] && "vibrate" in navigator) navigator.vibrate(VIBRATION_MS[sound]);
}

function samplesOf(sound: Sound): Float32Array {
  const made =
    samples.get(sound) ?? new Float32Array(library?.ZZFX.buildSamples(...SOUNDS[sound]) ?? []);
  samples.set(sound, made);
  return made;
}

/** Of events that are shown at once, only the last two sounds are played. */
export function sound(events: GameEvent[], ending?: Ending | null): void {
  const last = ending ? [ending.result === "draw" ? "horn" : ending.result] : [];
  const due = new Set([...events.map(soundOf), ...(last as Sound[])].filter((one) => !!one));
  for (const one of [...due].slice(-2)) setTimeout(() => play(one));
}

function soundOf(event: GameEvent): Sound | undefined {
  if (event.tag === "round") {
    if (event.landed !== null) return event.landed ? "wound" : "blow";
    return event.actions.includes("block") ? "clang" : "swish";
  }
  if (event.tag !== "exchanged") return BY_TAG[event.tag];
  const hit = event.happened.find((one) => one.tag === "hit");
  if (hit) return hit.seat ? "blow" : "wound";
  return event.happened.some((one) => one.tag === "turnips") ? "splat" : "clang";
}

function all(sound: Sound, ...tags: GameEvent["tag"][]): Record<string, Sound> {
  return Object.fromEntries(tags.map((tag) => [tag, sound]));
}

function isSwitchedOff(): boolean {
  try {
    return !!localStorage.getItem(OFF);
  } catch {
    return false;
  }
}
