// A CellFormat of the Sheets API, in terms of CSS.

/** @type {Record<string, [width: number, line: string] | undefined>} */
const BORDERS = {
  DOTTED: [1, "dotted"],
  DASHED: [1, "dashed"],
  SOLID: [1, "solid"],
  SOLID_MEDIUM: [2, "solid"],
  SOLID_THICK: [3, "solid"],
  DOUBLE: [3, "double"],
};
const SIDES = ["top", "right", "bottom", "left"];
/** @type {NonNullable<CellFormat["padding"]>} */
const PADDING = { top: 2, right: 3, bottom: 2, left: 3 };
const LINE_HEIGHT = 1.2;
const PIXELS_PER_POINT = 4 / 3;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {ColorStyle | null} [style] */
export function colour(style) {
  if (!style?.rgbColor) return "";
  const { red = 0, green = 0, blue = 0 } = style.rgbColor;
  return `rgb(${[red, green, blue].map((part) => Math.round(part * 255)).join(" ")})`;
}

/** @param {CellFormat} format */
export function font({ textFormat = {} }) {
  const { italic, bold, fontSize, fontFamily = "Arial" } = textFormat;
  const family = fontFamily.replace(/[^\p{L}\d -]/gu, "");
  const fallback = /mono|courier|consolas/i.test(family) ? "monospace" : "Arial, sans-serif";
  const manner = `${italic ? "italic " : ""}${bold ? "bold " : ""}`;
  return `${manner}${fontSize || 10}pt/${LINE_HEIGHT} "${family}", ${fallback}`;
}

/** @param {CellFormat} format */
export const wraps = (format) => ["WRAP", "LEGACY_WRAP"].includes(format.wrapStrategy ?? "");

/** @param {CellFormat} format */
export const padding = (format) => SIDES.map((side) => (format.padding ?? PADDING)[side] ?? 0);

/** @param {Cell} cell */
export function alignment({ look, kind, text }) {
  if (look.format.horizontalAlignment) return look.format.horizontalAlignment.toLowerCase();
  if (look.checkbox || kind === "boolean") return "center";
  return kind === "number" || STARTS_RIGHT_TO_LEFT.test(text) ? "right" : "left";
}

/**
 * Custom properties for the cell's ::after, or null if it has no border.
 * @param {CellFormat} format
 */
export function borders(format) {
  /** @type {Record<string, string>} */
  const found = {};
  const edges = SIDES.map((side) => {
    const border = format.borders?.[side];
    const [width, line] = (border && BORDERS[border.style]) ?? [];
    if (!width) return "0";
    found[`--${side}`] = `${width}px ${line} ${colour(border?.colorStyle) || "black"}`;
    const outside = side === "top" || side === "left" ? Math.ceil : Math.floor;
    return `${-outside(width / 2)}px`;
  });
  return Object.keys(found).length ? { ...found, "--edges": edges.join(" ") } : null;
}

/** @param {string} text @param {CellFormat} format */
export function textWidth(text, format) {
  ruler.font = font(format);
  return ruler.measureText(text).width;
}

/** @param {string} text @param {Look} look @param {number} width */
export function neededHeight(text, { format, runs }, width) {
  const [top, right, bottom, left] = padding(format);
  const room = width - left - right;
  const paragraphs = text.slice(0, 2000).split("\n");
  let lines = paragraphs.length;
  for (const paragraph of wraps(format) && room > 0 ? paragraphs : []) {
    let used = 0;
    for (const word of paragraph.split(/(?<= )/)) {
      const bare = textWidth(word.trimEnd(), format);
      if (used && used + bare > room) {
        lines += 1;
        used = 0;
      }
      lines += Math.floor(bare / room);
      used += textWidth(word, format) - Math.floor(bare / room) * room;
    }
  }
  const sizes = runs.map((run) => run.format.fontSize ?? 0);
  const line =
    Math.max(format.textFormat?.fontSize || 10, ...sizes) * PIXELS_PER_POINT * LINE_HEIGHT;
  return Math.ceil(lines * line + top + bottom);
}
