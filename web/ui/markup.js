// Builds elements. Strings always become text, and never markup.

/** `name` is a tag and its classes, such as "a.tile". Children that are falsy are left out. */
export function tag(name, properties, ...children) {
  const [kind, ...classes] = name.split(".");
  const made = Object.assign(document.createElement(kind), properties);
  made.classList.add(...classes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const linkTo = (address, classes, ...children) =>
  tag(`a.${classes}`, { href: `#${encodeURI(address)}` }, ...children);

export const actionButton = (label, onclick) =>
  tag("button.chip", { type: "button", onclick }, label);

export const dotted = (...words) => words.filter(Boolean).join(" · ");
