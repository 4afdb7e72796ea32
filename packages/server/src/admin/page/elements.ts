type Child = Node | string | false | undefined | Child[];

/** What the page's parts are built of. Text only ever goes in as text. */
export interface Elements {
  html(tag: string, className: string, ...children: Child[]): HTMLElement;
  svg(tag: string, attributes: Record<string, string>, ...children: Child[]): SVGElement;
  /** `label` says what it acts on, and tells it from all the others. */
  button(text: string, label: string, onclick: () => void, className?: string): HTMLElement;
  number(value: number): string;
  duration(ms: number): string;
}

export function elements(): Elements {
  const units: [string, number][] = [
    ['d', 86_400],
    ['h', 3600],
    ['min', 60],
  ];

  function fill<Filled extends Element>(
    element: Filled,
    attributes: Record<string, string>,
    children: Child[],
  ): Filled {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...((children as unknown[]).flat(Infinity).filter(Boolean) as Node[]));
    return element;
  }

  return {
    html: (tag, className, ...children) =>
      fill(document.createElement(tag), className ? { class: className } : {}, children),
    svg: (tag, attributes, ...children) =>
      fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children),
    button(text, label, onclick, className = '') {
      const attributes = { class: className, 'aria-label': label, type: 'button' };
      return Object.assign(fill(document.createElement('button'), attributes, [text]), { onclick });
    },
    number: (value) => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 }),
    duration(ms) {
      const [unit, seconds] = units.find(([, each]) => ms >= each * 1000) ?? ['s', 1];
      return `${Math.floor(Math.max(ms, 0) / 1000 / seconds)} ${unit}`;
    },
  };
}

/** Asks the operator, if there is a `question`, and then posts the action. A ban is asked for a reason too. */
export type Act = (action: string, body: object, question?: string) => void;
