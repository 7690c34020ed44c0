import { expect, test } from "vitest";
import { pageAt } from "./pages";

test.each([
  ["/", "home", ""],
  ["/wild8/", "lobby", ""],
  ["/wild8/play/k7x q2m/", "play", "k7x q2m"],
  ["/wild8/play", "notFound", ""],
  ["/wild8/play/K7XQ2M/more", "notFound", ""],
  ["/wild8/tv", "tv", ""],
  ["/wild8/tv/K7XQ2M", "tv", "K7XQ2M"],
  ["/wild8/tvs", "notFound", ""],
])("%s is the page %s", (path, name, code) => {
  expect(pageAt(path)).toEqual({ name, code });
});
