// Starts the page. One puzzle opens at once, and a set or a site follows its address.
import { showCard } from "./cards.js";
import { Catalogue } from "./catalogue.js";
import { Parts } from "./parts.js";
import { Router } from "./router.js";
import { Colours } from "./schemes.js";
import { Table } from "./table.js";

async function startPage() {
  const [parts, table] = [new Parts(), new Table()];
  if (!parts.inPage("catalogue")) return table.play(await parts.playable("puzzles/1"));
  // The gallery has the player's colours before there is any board to draw.
  new Colours(() => {});
  const catalogue = new Catalogue(await parts.load("catalogue"));
  if (catalogue.site) parts.ending = `?${catalogue.site.edition}`;
  await catalogue.judgeOldProgress(parts);
  await new Router(catalogue, parts, table).start();
}

startPage().catch((error) =>
  showCard({ title: "The puzzle cannot be shown", text: error.message }),
);
