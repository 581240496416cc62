// Builds elements. Strings only ever become text nodes or attribute values, so nothing from a file is read as markup.

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

function replace(element, ...children) {
  element.replaceChildren();
  return filled(element, {}, children);
}

const percent = (share, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const range = (length) => Array.from({ length }, (_, index) => index);
const least = (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity);
const most = (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The smallest of 1, 2, 2.5, 5, 10, 20 and so on that is at least `value`. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 2.5, 5, 10].find((factor) => factor * power >= value);
}

const ruler = document.createElement('canvas').getContext('2d');
const typeface = getComputedStyle(document.body).fontFamily;

function textWidth(text, pixels) {
  ruler.font = `${pixels}px ${typeface}`;
  return ruler.measureText(text).width;
}
