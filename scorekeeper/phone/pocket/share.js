// A session's result as chat text and as a picture.

import { button, h } from "../dom.js";
import { toast } from "../notices.js";
import { leaderSentence } from "../screens/board.js";
import { _, date, ngettext, number } from "../words.js";
import { titleOf } from "./home.js";
import { handOver, share } from "./sending.js";

const [WIDTH, MARGIN, ROW] = [1080, 70, 112];

/** @param {Summary} summary */
const ranked = ({ sums }) => sums.filter(({ place }) => place).sort((a, b) => Number(a.place) - Number(b.place));

/** @param {Summary} summary */
const when = (summary) => `${date(summary.date)} · ${ngettext("{n} deal", "{n} deals", summary.deals)}`;

/** @param {Summary} summary */
function asText(summary) {
  const rows = ranked(summary).map(({ place, name, points }) => `${place}. ${name}: ${number(points)}`);
  return [titleOf(summary), when(summary), "", ...rows, "", leaderSentence(summary.sums, summary.open)]
    .join("\n")
    .trim();
}

/** @param {Summary} summary */
function asPicture(summary) {
  const rows = ranked(summary);
  const canvas = h("canvas", {
    class: "result",
    width: WIDTH,
    height: 340 + rows.length * ROW,
    role: "img",
    "aria-label": _("Result card"),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(text: string, font: string, colour: string, x: number, y: number, room: number) => void} */
  const put = (text, font, colour, x, y, room) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: x > WIDTH / 2 ? "right" : "left" });
    pen.fillText(text, x, y, room);
  };
  pen.fillStyle = "#14503c";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  put(titleOf(summary), "bold 84px Georgia, serif", "#f6d983", MARGIN, 140, WIDTH - 2 * MARGIN);
  put(when(summary), "42px system-ui, sans-serif", "#fff", MARGIN, 210, WIDTH - 2 * MARGIN);
  rows.forEach(({ place, name, points }, at) => {
    const top = 270 + at * ROW;
    pen.fillStyle = place === 1 ? "#e9b949" : "#fffdf6";
    pen.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 14);
    put(`${place}`, "bold 52px Georgia, serif", "#14503c", MARGIN + 30, top + 66, 70);
    put(name, "bold 52px system-ui, sans-serif", "#1d2622", MARGIN + 115, top + 68, 560);
    put(number(points), "bold 58px system-ui, sans-serif", "#1d2622", WIDTH - MARGIN - 30, top + 70, 220);
  });
  return canvas;
}

/** @type {(summary: Summary) => View} */
export function shareScreen(summary) {
  const [text, picture] = [asText(summary), asPicture(summary)];
  // Made beforehand, because a browser shares only right after a tap.
  /** @type {Promise<Blob | null>} */
  const png = new Promise((done) => picture.toBlob(done));
  const shareText = async () => {
    if ((await share({ text })) !== null) return;
    try {
      await navigator.clipboard.writeText(text);
      toast(_("Copied. Paste it into your chat."));
    } catch {
      toast(_("Hold the text to copy it."));
    }
  };
  const sharePicture = async () =>
    handOver(new File([(await png) ?? ""], `${summary.game}-${summary.date}.png`, { type: "image/png" }));
  const parts = [
    h(
      "div",
      { class: "keys two" },
      button("share-text", _("Share the text"), shareText, { class: "primary" }),
      button("share-picture", _("Share the picture"), sharePicture, { class: "primary" }),
    ),
    picture,
    h("p", { class: "card chat", id: "chat" }, text),
  ];
  return { title: _("Share"), parts };
}
