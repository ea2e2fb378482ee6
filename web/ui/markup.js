// Builds elements. Strings always become text, and never markup.

/**
 * `name` is a tag and its classes, such as "a.tile". Children that are falsy are left out.
 * @param {string} name
 * @param {Record<string, unknown>} properties
 * @param {...(Child | Child[])} children
 */
export function tag(name, properties, ...children) {
  const [kind, ...classes] = name.split(".");
  const made = Object.assign(document.createElement(kind), properties);
  made.classList.add(...classes);
  made.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return made;
}

/** @param {string} address @param {string} classes @param {...(Child | Child[])} children */
export const linkTo = (address, classes, ...children) =>
  tag(`a.${classes}`, { href: `#${encodeURI(address)}` }, ...children);

/** @param {string} label @param {() => unknown} onclick */
export const actionButton = (label, onclick) =>
  tag("button.chip", { type: "button", onclick }, label);

/** @param {...(string | 0)} words */
export const dotted = (...words) => words.filter(Boolean).join(" · ");
