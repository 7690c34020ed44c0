import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { transformWithOxc } from "vite";
import { type SoundName, VOLUME, voices } from "../src/sound/voices";

type Part = [name: SoundName, heat: number];

/** Runs in the page: plays each list of sounds together, to no speaker, and measures the result. */
async function render({ source, mixes, volume }: { source: string; mixes: Part[][]; volume: number }) {
  const [RATE, SECONDS, AUDIBLE] = [44_100, 3, 0.002];
  let seed = 1;
  Math.random = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const module: { voices: typeof voices } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const measures = [];
  for (const mix of mixes) {
    const context = new OfflineAudioContext(2, RATE * SECONDS, RATE);
    const [output, both] = [new GainNode(context, { gain: volume }), context.createChannelMerger(2)];
    output.connect(both, 0, 0).connect(context.destination);
    // A phone's speaker has no bass.
    output.connect(new BiquadFilterNode(context, { type: "highpass", frequency: 400 })).connect(both, 0, 1);
    for (const [name, heat] of mix) module.voices[name](output, 0, heat);
    const sound = await context.startRendering();
    const peakOf = (channel: number) => sound.getChannelData(channel).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    const seconds = sound.getChannelData(0).findLastIndex((sample) => Math.abs(sample) > AUDIBLE) / RATE;
    measures.push({ name: mix.join(" + "), peak: peakOf(0), onPhone: peakOf(1), seconds });
  }
  return measures;
}

test("every sound is short and can be heard on a phone, and the loudest together do not clip", async ({ page }) => {
  const file = new URL("../src/sound/voices.ts", import.meta.url);
  const { code: source } = await transformWithOxc(readFileSync(file, "utf8"), "voices.ts");
  const names = Object.keys(voices) as SoundName[];
  const alone = names.flatMap((name) => [0, 1].map((heat): Part[] => [[name, heat]]));
  // Moments come one at a time, over the sounds of the cards.
  const crowded = names.map((name) => [name, "play", "wild", "draw", "turn"].map((each) => [each, 1]) as Part[]);
  const measures = await page.evaluate(render, { source, mixes: [...alone, ...crowded], volume: VOLUME });

  expect(measures.filter(({ peak }) => peak >= 1)).toEqual([]);
  expect(measures.filter(({ onPhone }) => onPhone < 0.05)).toEqual([]);
  expect(measures.filter(({ name, seconds }) => seconds > (name.startsWith("champion") ? 2.5 : 1.25))).toEqual([]);
});
