type Voice = (output: AudioNode, at: number) => void;
type Note = { hz: number; seconds: number; gain: number; glideTo?: number; wave?: OscillatorType };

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
  stack(output, at) {
    tone(output, at, { hz: 110, glideTo: 55, seconds: 0.3, gain: 0.5 });
    tone(output, at + 0.05, { hz: 220, glideTo: 440, seconds: 0.25, gain: 0.1, wave: "sawtooth" });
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
  knockout: chime([392, 370, 349, 262], 0.17, 0.55, 0.26),
  win: chime([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.7),
  end: chime([659, 523, 587, 784], 0.14, 0.6, 0.16),
} satisfies Record<string, Voice>;

export type SoundName = keyof typeof voices;
