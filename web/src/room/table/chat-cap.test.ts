import { expect, test } from "vitest";
import { t } from "../../i18n";
import { PRESETS, presetOf, withPreset } from "./presets";
import { cappedChat, DEFAULT_SETUP } from "./setup";
import { chips, promise, summary } from "./wording";

test.each(["reactions", "off"] as const)("under a cap of %s, each preset keeps its name and promise", (cap) => {
  for (const preset of PRESETS) {
    const chosen = withPreset(DEFAULT_SETUP, preset, cap);
    for (const setup of [chosen, { ...chosen, chat: cappedChat(chosen.chat, cap) }]) {
      expect([presetOf(setup, cap), promise(setup, cap).id]).toEqual([preset, `table.preset.${preset}.promise`]);
    }
  }
  expect(summary({ ...DEFAULT_SETUP, chat: cap }, cap)).toBeUndefined();
});

test("only what a table forbids beyond the cap is said, and nothing forbidden is promised", () => {
  expect(chips({ ...DEFAULT_SETUP, chat: "off" }, "reactions").map((chip) => t(chip))).toEqual(["No chat"]);
  expect(t(promise(withPreset(DEFAULT_SETUP, "little_ones"), "off"))).not.toContain("reactions");
});
