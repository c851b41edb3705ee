import { useCallback } from 'react';
import { useSettings } from '../ui/context.js';
import type { Sound } from '../ui/kit/index.js';
import type { Kit } from './kit/props.js';

/** It starts and lasts so many seconds, and slides from one pitch to another. Noise is filtered at its pitch. */
type Note = readonly [
  start: number,
  length: number,
  wave: OscillatorType | 'noise',
  from: number,
  to?: number,
];

const tune = (...pitches: number[]): Note[] =>
  pitches.map((pitch, at) => [
    0.3 + at * 0.14,
    at < pitches.length - 1 ? 0.14 : 0.5,
    'triangle',
    pitch,
  ]);

const BLAST: Note[] = [
  [0, 0.4, 'noise', 1200, 100],
  [0, 0.3, 'sine', 140, 40],
];

const SOUNDS: Record<Sound, readonly Note[]> = {
  miss: [
    [0, 0.1, 'sine', 500, 180],
    [0.05, 0.3, 'noise', 3500, 700],
  ],
  hit: BLAST,
  sunk: [...BLAST, [0.2, 0.8, 'noise', 800, 60], [0.2, 0.8, 'triangle', 220, 55]],
  won: [...BLAST, ...tune(392, 523, 659, 784)],
  lost: [...BLAST, ...tune(330, 294, 247, 196)],
};

const LOUDNESS = 0.25;

let audio: AudioContext | undefined;

function noiseOf(context: AudioContext): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

function play(sound: Sound): void {
  const context = (audio ??= new AudioContext());
  // A phone suspends it whenever the page is put aside.
  void context.resume();
  for (const [start, length, wave, from, to = from] of SOUNDS[sound]) {
    const [begins, ends] = [context.currentTime + start, context.currentTime + start + length];
    const source =
      wave === 'noise' ? noiseOf(context) : new OscillatorNode(context, { type: wave });
    const [filter, gain] = [context.createBiquadFilter(), context.createGain()];
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    filter.frequency.value = 4000;
    pitch.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    gain.gain.setValueAtTime(LOUDNESS, begins).exponentialRampToValueAtTime(0.001, ends);
    source.connect(filter).connect(gain).connect(context.destination);
    source.start(begins);
    source.stop(ends);
  }
}

export const useSound: Kit['useSound'] = () => {
  const { sound: isOn } = useSettings();
  // Before the first touch a browser would keep the sounds, and play them all at once later.
  return useCallback(
    (sound) => void (isOn && navigator.userActivation.hasBeenActive && play(sound)),
    [isOn],
  );
};
