export function element(tag: 'div' | 'span', attributes: Record<string, string | number>): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}
