// What the tests compare with. It shares no code with the core.

export const COLOURS = { br: "#DD5B3C", bl: "#F5C542", tr: "#7CC7EE", tl: "#2F62B5" };
export const PAPER = "#FFFFFF";
export const INK = "#1C2333";
export const FAULT = "#B0127D";

/** The names of the buttons that turn the piece in hand. */
export const TURNS = {
  br: "a, gap bottom-right",
  bl: "b, gap bottom-left",
  tr: "c, gap top-right",
  tl: "d, gap top-left",
};

/** The pieces in depth order. Rows and columns count from 1, as on the page. */
export function recursion(k, row, col) {
  const pieces = [];
  const tile = (top, left, side, hole) => {
    if (side === 1) return;
    const half = side / 2;
    const open = 2 * Number(hole[0] >= top + half) + Number(hole[1] >= left + half);
    const centre = [0, 1, 2, 3].map((q) => [top + half - 1 + (q >> 1), left + half - 1 + (q & 1)]);
    const squares = centre.filter((_, q) => q !== open);
    pieces.push({ gap: ["tl", "tr", "bl", "br"][open], elbow: centre[3 - open], squares });
    for (let q = 0; q < 4; q++) {
      tile(top + half * (q >> 1), left + half * (q & 1), half, q === open ? hole : centre[q]);
    }
  };
  tile(1, 1, 2 ** k, [row, col]);
  return pieces;
}

/** A value for each square, row by row. */
export function grid(k, pieces, value, empty) {
  const rows = Array.from({ length: 2 ** k }, () => Array(2 ** k).fill(empty));
  pieces.forEach((piece, index) => {
    for (const [row, col] of piece.squares) rows[row - 1][col - 1] = value(piece, index + 1);
  });
  return rows;
}

export function colourGrid(k, row, col) {
  return grid(k, recursion(k, row, col), ({ gap }) => COLOURS[gap], INK);
}

/** What a student's program would print. */
export function printed(k, row, col, label = (_, number) => number) {
  const rows = grid(k, recursion(k, row, col), label, 0);
  return rows.map((line) => `${line.join(" ")}\n`).join("");
}

/** Labels that leave one piece's squares at 0. */
export const without = (missing) => (_, number) => (number === missing ? 0 : number);

/** Whole numbers below a limit, the same on every run. */
export function seeded(seed) {
  let value = seed;
  const below = (limit) => {
    value = (value * 48271) % 2147483647;
    return Math.floor((value / 2147483647) * limit);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** A link with one part spoilt, dropped or swapped for an awkward one. */
export function mangle(link, { below, pick }) {
  const keys = "k row col order step beat call mode tab view follow labels base placed x".split(
    " ",
  );
  const values = [
    ...[
      "",
      "0",
      "1",
      "2",
      "4",
      "9",
      "30",
      "31",
      "-1",
      "1.5",
      "1e3",
      "NaN",
      "%",
      "%00",
      "<b>",
      "中",
    ],
    ...[
      "9".repeat(30),
      "split",
      "return",
      "base-tr",
      "place",
      "solve",
      "predict",
      "check",
      "level",
      "none",
      "numbers",
    ],
    ...[
      "1,1,2",
      "3.3,2.7,2.503",
      "0,0,0",
      "1,1",
      "1.1a",
      "1.1a-1.1a",
      "0.0d",
      "99.99b",
      "__proto__",
    ],
  ];
  const cut = below(link.length);
  return pick([
    `${pick(keys)}=${pick(values)}&${link}`,
    `${pick(keys)}=${pick(values)}&${pick(keys)}=${pick(values)}&${link}`,
    link.slice(0, cut) + pick(values) + link.slice(cut + below(4)),
    link.slice(cut),
  ]);
}
