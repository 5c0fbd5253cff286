// What to paint for all answers or for one cell's reason, with the legend and the caption to match.

import { find, say, show } from "../elements.js";
import { t } from "../wording.js";
import { GONE, GREY } from "./painter.js";
import { closedChain, triangleIndex } from "./tray.js";

/** @import { Scene, Shade } from "./painter.js" */
/** @import { Cell, Trail, Tray, Triangle } from "./tray.js" */

/**
 * The reason for a cell's answer. If the cell can be emptied, `order` has the triangles to take.
 * If not, `blocked` has a trail for each of its two triangles. The other list is empty.
 * @typedef {Cell & {count: number, order: Triangle[], blocked: Trail[]}} Explanation
 */

/**
 * The values at the two ends of the palette. If there are none, `greatest` is below `least`.
 * @typedef {{least: number, greatest: number}} Scale
 */

/**
 * @param {Explanation | null} explanation
 * @returns {Triangle[]} Those that the slider goes through, one at each step from 1: the order, or
 *   each trail round to the start of its loop.
 */
export function stations(explanation) {
  if (!explanation) return [];
  return [...explanation.order, ...explanation.blocked.flatMap(closedChain)];
}

/**
 * Makes a scene, and puts its legend and caption on the page.
 * @param {Tray} tray
 * @param {Explanation | null} explanation Null for all answers.
 * @param {number} step How many stations have been passed.
 * @param {Cell | null} cursor
 * @returns {Scene}
 */
export function compose(tray, explanation, step, cursor) {
  const scene = explanation ? composeExplanation(tray, explanation, step) : composeAnswers(tray);
  show("tray-trails", scene.trails.length > 0);
  return { ...scene, cursor };
}

/**
 * Shades each cell by its answer.
 * @param {Tray} tray
 * @returns {Omit<Scene, "cursor">}
 */
function composeAnswers(tray) {
  const scale = scaleOf(tray.answers.filter((answer) => answer >= 0));
  const shades = allGrey(tray);
  tray.answers.forEach((answer, index) => {
    if (answer < 0) return;
    const shade = shadeOf(answer, scale, tray.palette);
    shades[2 * index] = shade;
    shades[2 * index + 1] = shade;
  });
  showLegend(tray.palette, scale, "−1");
  return { tray, shades, steps: null, greatest: scale.greatest, trails: [], followed: undefined };
}

/**
 * Shades each triangle of the order by its step, and leaves out those that have gone by `step`.
 * @param {Tray} tray
 * @param {Explanation} explanation
 * @param {number} step
 * @returns {Omit<Scene, "cursor">}
 */
function composeExplanation(tray, explanation, step) {
  const { order, blocked } = explanation;
  const scale = scaleOf(order.length > 0 ? [1, order.length] : []);
  const shades = allGrey(tray);
  const steps = new Int32Array(shades.length);
  order.forEach((triangle, earlier) => {
    const index = triangleIndex(tray, triangle);
    const takenAt = earlier + 1;
    steps[index] = takenAt;
    shades[index] = takenAt <= step ? GONE : shadeOf(takenAt, scale, tray.palette);
  });
  const station = step > 0 ? stations(explanation)[step - 1] : undefined;
  showLegend(tray.palette, scale, t("stays"));
  say("tray-caption", caption(explanation, step, station));
  const followed = blocked.length > 0 ? station : undefined;
  return { tray, shades, steps, greatest: scale.greatest, trails: blocked, followed };
}

/**
 * @param {Tray} tray
 * @returns {Int32Array} A shade for each triangle.
 */
function allGrey({ rows }) {
  return new Int32Array(2 * rows.length * rows[0].length).fill(GREY);
}

/**
 * @param {number[]} values There may be too many to pass as the arguments of one call.
 * @returns {Scale}
 */
function scaleOf(values) {
  return {
    least: values.reduce((least, value) => Math.min(least, value), Infinity),
    greatest: values.reduce((greatest, value) => Math.max(greatest, value), 0),
  };
}

/**
 * @param {number} value
 * @param {Scale} scale
 * @param {string[]} palette
 * @returns {Shade}
 */
function shadeOf(value, { least, greatest }, palette) {
  const share = greatest === least ? 0 : (value - least) / (greatest - least);
  return Math.round(share * (palette.length - 1));
}

/**
 * @param {Explanation} explanation
 * @param {number} step
 * @param {Triangle | undefined} station None before the first step.
 * @returns {string}
 */
function caption({ order, blocked }, step, station) {
  if (!station) {
    return order.length > 0 ? t("order-start") : t("trails-start");
  }
  const { corner, row, col } = station;
  const name = t("triangle", { corner: t("corner", { corner }), row, col });
  if (order.length > 0) return t("order-step", { step, last: order.length, triangle: name });
  const [first, second] = blocked;
  const stepsOfFirst = closedChain(first).length;
  if (step <= stepsOfFirst) return t("first-trail", { event: trailEvent(first, step, name) });
  return t("second-trail", { event: trailEvent(second, step - stepsOfFirst, name) });
}

/**
 * @param {Trail} trail
 * @param {number} step Along this trail, from 1.
 * @param {string} name Of the triangle there.
 * @returns {string} What the trail does at that step, as the end of a sentence.
 */
function trailEvent({ chain }, step, name) {
  if (step === 1) return t("trail-starts", { triangle: name });
  if (step <= chain.length) return t("trail-waits", { triangle: name });
  return t("trail-loops", { triangle: name });
}

/**
 * @param {string[]} palette
 * @param {Scale} scale
 * @param {string} greyMeaning
 */
function showLegend(palette, { least, greatest }, greyMeaning) {
  show("tray-legend", greatest >= least);
  say("tray-least", least);
  say("tray-most", greatest);
  say("tray-grey", greyMeaning);
  const gradient = `linear-gradient(to right, ${palette.join(",")})`;
  find("tray-scale", HTMLElement).style.background = gradient;
}
