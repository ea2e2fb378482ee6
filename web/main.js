// Starts the page. One puzzle opens at once, and a set or a site follows its address.

import { Parts } from "./data/parts.js";
import { keepSite } from "./offline/keeping.js";
import { Colours } from "./picture/schemes.js";
import { absenceOf, addressNow, entryAt } from "./site/addresses.js";
import { Catalogue } from "./site/catalogue.js";
import { Router } from "./site/router.js";
import { showCard } from "./ui/cards.js";
import { PlayScreen } from "./ui/play_screen.js";

/**
 * A link that was made for a set must not open the lone puzzle that has taken the set's place.
 * @param {Parts} parts @param {PlayScreen} playScreen
 */
async function playLonePuzzle(parts, playScreen) {
  const { own, numbers } = await parts.load("addresses");
  const puzzle = await parts.playable(`puzzles/${own}`);
  const [address, { identity }] = [addressNow(), puzzle];
  const given = numbers.length ? numbers : [identity];
  addEventListener("hashchange", () => location.reload());
  if (!address || entryAt(address, [{ address: own, identity }], given))
    return playScreen.play(puzzle);
  const open = { label: `Open ${puzzle.name}`, run: () => location.assign("#") };
  showCard({ title: "This cannot be shown", text: absenceOf(address, numbers) }, null, [open]);
}

async function startPage() {
  const parts = new Parts();
  const playScreen = new PlayScreen(await parts.load("commands"));
  if (!parts.inPage("catalogue")) return playLonePuzzle(parts, playScreen);
  // The gallery has the player's colours before there is any board to draw.
  new Colours(() => {});
  const catalogue = new Catalogue(await parts.load("catalogue"));
  if (catalogue.site) {
    parts.ending = `?${catalogue.site.edition}`;
    // A browser that bars storage refuses this, and the site still works with its host.
    keepSite().catch(() => {});
  }
  await catalogue.judgeOldProgress(parts);
  await new Router(catalogue, parts, playScreen).start();
}

startPage().catch((error) =>
  showCard({ title: "The puzzle cannot be shown", text: error.message }),
);
