/** `heat`, from 0 to 1, is how hard a blow is. */
type Voice = (output: AudioNode, at: number, heat: number) => void;
type Note = { hz: number; seconds: number; gain: number; glideTo?: number; wave?: OscillatorType };

/** The gain of the output, which leaves room for several voices at once. */
export const VOLUME = 0.5;

function envelope(output: AudioNode, at: number, seconds: number, peak: number): GainNode {
  const node = new GainNode(output.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(peak, at + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  node.connect(output);
  return node;
}

function tone(output: AudioNode, at: number, { hz, seconds, gain, glideTo, wave = "sine" }: Note): void {
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: hz });
  oscillator.frequency.setValueAtTime(hz, at);
  if (glideTo) oscillator.frequency.exponentialRampToValueAtTime(glideTo, at + seconds * 0.6);
  oscillator.connect(envelope(output, at, seconds, gain));
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

let noise: AudioBuffer | undefined;

/** Filtered noise: card on card. */
function rustle(output: AudioNode, at: number, { hz, seconds, gain, glideTo = hz }: Note): void {
  const { context } = output;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
  filter.frequency.setValueAtTime(hz, at);
  filter.frequency.linearRampToValueAtTime(glideTo, at + seconds);
  source.connect(filter).connect(envelope(output, at, seconds, gain));
  source.start(at, Math.random() / 2, seconds);
}

/** Soft bell notes, one after another. */
function chime(notes: number[], gap: number, seconds: number, gain = 0.22): Voice {
  return (output, at) => {
    for (const [index, hz] of notes.entries()) {
      tone(output, at + index * gap, { hz, seconds, gain, wave: "triangle" });
      tone(output, at + index * gap, { hz: hz * 2, seconds: seconds / 2, gain: gain / 4 });
    }
  };
}

/** A weight on the table. Its knock is high enough for a phone's speaker. */
function thud(output: AudioNode, at: number, heat: number): void {
  tone(output, at, { hz: 130, glideTo: 50, seconds: 0.25 + heat * 0.35, gain: 0.35 + heat * 0.2 });
  rustle(output, at, { hz: 700, glideTo: 250, seconds: 0.12 + heat * 0.2, gain: 0.5 + heat * 0.3 });
}

/** C major pentatonic, so that any run of slams is a tune. */
const SCALE = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047];
/** How long the sign of a taken stack or a knock-out takes to fall. */
const DROP_S = 0.18;

export const voices = {
  shuffle(output, at) {
    for (let card = 0; card < 14; card++) {
      rustle(output, at + card * 0.036, { hz: 2200 + card * 110, seconds: 0.06, gain: 0.35 });
    }
    rustle(output, at + 0.56, { hz: 900, seconds: 0.1, gain: 0.5 });
  },
  draw: (output, at) => rustle(output, at, { hz: 1400, glideTo: 4200, seconds: 0.16, gain: 0.5 }),
  play(output, at) {
    rustle(output, at, { hz: 1900, seconds: 0.08, gain: 0.7 });
    tone(output, at, { hz: 170, glideTo: 70, seconds: 0.11, gain: 0.45 });
  },
  wild: chime([523, 659, 831, 1047, 1319], 0.055, 0.35, 0.16),
  turn: chime([659, 988], 0.11, 0.55),
  tick: (output, at) => tone(output, at, { hz: 1250, glideTo: 900, seconds: 0.06, gain: 0.25, wave: "triangle" }),
  pop: (output, at) => tone(output, at, { hz: 320, glideTo: 960, seconds: 0.12, gain: 0.35 }),
  uno: chime([784, 784, 1175], 0.08, 0.3),
  refuse: chime([196, 165], 0.09, 0.18, 0.28),
  /** A thud and a chord, which climbs the scale as a stack grows. */
  slam(output, at, heat) {
    thud(output, at, heat);
    const root = SCALE[Math.round(heat * (SCALE.length - 1))] ?? 0;
    chime([root, root * 1.5], 0.05, 0.4 + heat * 0.3, 0.15)(output, at + 0.02, heat);
  },
  take(output, at, heat) {
    tone(output, at, { hz: 523, glideTo: 131, seconds: 0.26, gain: 0.2, wave: "triangle" });
    thud(output, at + DROP_S, heat);
    chime([196, 131], 0.12, 0.45 + heat * 0.4, 0.2)(output, at + DROP_S, heat);
  },
  wash(output, at) {
    rustle(output, at, { hz: 500, glideTo: 5000, seconds: 0.9, gain: 0.25 });
    for (const hz of [262, 392, 659]) tone(output, at + 0.05, { hz, seconds: 1, gain: 0.1 });
  },
  skip: chime([587, 392], 0.1, 0.2, 0.28),
  again: chime([587, 494, 392, 784], 0.08, 0.25, 0.24),
  reverse(output, at) {
    tone(output, at, { hz: 784, glideTo: 294, seconds: 0.28, gain: 0.28, wave: "triangle" });
    tone(output, at + 0.16, { hz: 294, glideTo: 784, seconds: 0.36, gain: 0.28, wave: "triangle" });
  },
  caught(output, at) {
    // A referee's whistle, short and then long.
    tone(output, at, { hz: 1047, glideTo: 1319, seconds: 0.12, gain: 0.2 });
    tone(output, at + 0.13, { hz: 1047, glideTo: 1568, seconds: 0.4, gain: 0.2 });
    thud(output, at + 0.13, 0);
  },
  rotate(output, at, heat) {
    rustle(output, at, { hz: 600, glideTo: 3600, seconds: 0.6, gain: 0.5 });
    chime([392, 523, 659, 523, 659, 784], 0.09, 0.22, 0.15)(output, at, heat);
  },
  swap(output, at) {
    rustle(output, at, { hz: 600, glideTo: 3600, seconds: 0.4, gain: 0.6 });
    rustle(output, at + 0.22, { hz: 3600, glideTo: 600, seconds: 0.4, gain: 0.6 });
  },
  jump: (output, at) => tone(output, at, { hz: 260, glideTo: 1500, seconds: 0.22, gain: 0.3, wave: "triangle" }),
  verdict(output, at) {
    // A gavel, twice.
    for (const knock of [0, 0.16]) {
      tone(output, at + knock, { hz: 420, glideTo: 140, seconds: 0.1, gain: 0.55, wave: "triangle" });
      rustle(output, at + knock, { hz: 1100, seconds: 0.05, gain: 0.6 });
    }
  },
  pause: chime([784, 523], 0.14, 0.5, 0.18),
  resume: chime([523, 784], 0.14, 0.5, 0.18),
  knockout(output, at, heat) {
    thud(output, at + DROP_S, 1);
    chime([392, 370, 349, 262], 0.17, 0.55, 0.26)(output, at + DROP_S, heat);
  },
  /** A firework: a bang, and sparks. */
  burst(output, at, heat) {
    thud(output, at, 0);
    rustle(output, at, { hz: 2500, glideTo: 7000, seconds: 0.5, gain: 0.45 });
    chime([1047, 1568, 1319, 2093, 1568, 2637], 0.06, 0.4, 0.1)(output, at + 0.1, heat);
  },
  win: chime([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.7),
  champion(output, at, heat) {
    chime([392, 392, 392, 523, 659, 784], 0.13, 0.3)(output, at, heat);
    thud(output, at + 0.78, 0.5);
    chime([523, 659, 784, 1047, 1319, 1568, 2093], 0.045, 1.8, 0.12)(output, at + 0.78, heat);
  },
  end: chime([659, 523, 587, 784], 0.14, 0.6, 0.16),
} satisfies Record<string, Voice>;

export type SoundName = keyof typeof voices;
