import { mapValues, neutralOf, type Node, type ObjectNode, stepsOf } from '@game/core/engine';
import { html, type TemplateResult } from 'lit';
import { asJson } from '../inspect/tree.ts';

// The controls of a form for a schema, and the JSON that they hold. A collection or a union is typed as JSON.

const NUMBERS = ['int', 'seat', 'fixed', 'angle', 'float'];

function control(node: Node, name: string, value: unknown, required: boolean): TemplateResult {
  const options = (values: readonly string[]): TemplateResult =>
    html`<select name=${name}>
      ${[...(required ? [] : ['']), ...values].map((each) => html`<option ?selected=${each === String(value)}>${each}</option>`)}
    </select>`;
  if (node.kind === 'enum') return options(node.values);
  if (node.kind === 'bool') return options(['false', 'true']);
  if (node.kind === 'string') return html`<input name=${name} maxlength=${node.maxLength} value=${value ?? ''} />`;
  const text = JSON.stringify(value, asJson) ?? '';
  if (!NUMBERS.includes(node.kind))
    return html`<input name=${name} class="json" ?required=${required} value=${text} />`;
  const [min, max] =
    node.kind === 'fixed'
      ? [node.minSteps, node.maxSteps].map(stepsOf(node).value)
      : 'min' in node
        ? [node.min, node.max]
        : [];
  const step = 'min' in node ? 1 : 'any';
  return html`<input
    name=${name}
    type="number"
    min=${min ?? ''}
    max=${max ?? ''}
    step=${step}
    ?required=${required}
    value=${text}
  />`;
}

export function fieldsOf({ fields }: ObjectNode, given: object = {}, above = ''): TemplateResult[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const node = field.kind === 'secret' ? field.of : field;
    const [name, value] = [above + key, given[key as never] ?? neutralOf(node)];
    if (node.kind === 'object') return fieldsOf(node, value as object, `${name}.`);
    const optional = node.kind === 'optional';
    return html`<label
      ><span>${name}${optional ? '?' : ''}</span>${control(optional ? node.of : node, name, value, !optional)}</label
    >`;
  });
}

/** Throws, with the field's name, at text that is not JSON. */
export function valuesOf({ fields }: ObjectNode, form: FormData, above = ''): Record<string, unknown> {
  return mapValues(fields, (field, key) => {
    const node = field.kind === 'secret' ? field.of : field;
    if (node.kind === 'object') return valuesOf(node, form, `${above}${key}.`);
    const text = form.get(above + key) as string;
    if (node.kind === 'optional' && !text) return undefined;
    const { kind } = node.kind === 'optional' ? node.of : node;
    if (kind === 'string' || kind === 'enum') return text;
    try {
      return NUMBERS.includes(kind) ? Number(text) : JSON.parse(text);
    } catch (cause) {
      throw new Error(`${above}${key} is not JSON: ${(cause as Error).message}`, { cause });
    }
  });
}
