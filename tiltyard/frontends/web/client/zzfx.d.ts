// The library has no types of its own. These cover what page/sound.ts calls.
declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: Float32Array[]): void;
  };
}
