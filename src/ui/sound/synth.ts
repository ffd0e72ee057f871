// Each sound is a few bursts of filtered noise or of a plain tone, so there is no file to load.
import type { Cue } from './cues.ts';

/** Times are in seconds. The pitch, of the tone or of the noise's filter, slides between two frequencies. */
type Burst = [
  wave: 'noise' | 'sine' | 'triangle',
  start: number,
  length: number,
  from: number,
  to: number,
  gain: number,
];

const taps = (starts: number[], pitch: number, length: number, gain: number): Burst[] =>
  starts.map((start, index) => [
    'noise',
    start,
    length,
    pitch * (1 + (index % 2) / 4),
    pitch / 2,
    gain,
  ]);

const SOUNDS: Record<Cue, Burst[]> = {
  move: taps([0, 0.11, 0.22], 520, 0.09, 1.2),
  shot: [...taps([0, 0.08, 0.16], 1700, 0.12, 0.9), ['sine', 0, 0.2, 150, 55, 0.35]],
  barrage: [
    ['sine', 0, 0.3, 1500, 650, 0.05],
    ...taps([0.26, 0.44], 260, 0.7, 1.6),
    ['sine', 0.26, 0.6, 80, 35, 0.6],
  ],
  dice: taps([0, 0.05, 0.12, 0.21, 0.33], 3000, 0.04, 0.7),
  loss: [
    ['noise', 0, 0.5, 600, 110, 0.9],
    ['triangle', 0, 0.45, 160, 55, 0.4],
  ],
  card: [['noise', 0, 0.14, 1400, 5000, 0.5]],
  turn: [
    ['sine', 0, 0.5, 659, 659, 0.3],
    ['sine', 0.14, 0.8, 988, 988, 0.25],
  ],
};

const VOLUME = 0.3;
const SILENT = 0.0005;
/** Until the next sound of the same step: about as long as a walk takes, or a shot's flight. */
const GAP = { move: 0.6, other: 0.3 };

let output: { audio: AudioContext; noise: AudioBuffer } | undefined;

function openOutput(): typeof output {
  // Until the user has touched the page, a browser warns of any attempt at sound.
  const { userActivation } = navigator as Partial<Navigator>;
  if (!userActivation?.hasBeenActive || !('AudioContext' in window)) return undefined;
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, noise };
}

function sound(audio: AudioContext, buffer: AudioBuffer, burst: Burst, delay: number): void {
  const [wave, start, length, from, to, gain] = burst;
  const begin = audio.currentTime + delay + start;
  const end = begin + length;
  const filter = new BiquadFilterNode(audio, { type: wave === 'noise' ? 'bandpass' : 'allpass' });
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer })
      : new OscillatorNode(audio, { type: wave });
  const { frequency } = 'frequency' in source ? source : filter;
  frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
  const level = new GainNode(audio, { gain: SILENT });
  level.gain
    .setValueAtTime(SILENT, begin)
    .exponentialRampToValueAtTime(gain * VOLUME, begin + 0.005)
    .exponentialRampToValueAtTime(SILENT, end);
  source.connect(filter).connect(level).connect(audio.destination);
  source.start(begin);
  source.stop(end);
}

export function play(cues: readonly Cue[]): void {
  if (cues.length === 0) return;
  const fresh = !output;
  output ??= openOutput();
  if (!output) return;
  const { audio, noise } = output;
  // Sounds given to a suspended context would all come at once when it woke.
  if (audio.state !== 'running') {
    audio.resume().catch(() => undefined);
    if (!fresh) return;
  }
  let delay = 0;
  for (const cue of cues) {
    for (const burst of SOUNDS[cue]) sound(audio, noise, burst, delay);
    delay += cue === 'move' ? GAP.move : GAP.other;
  }
}
