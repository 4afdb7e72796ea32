import type { OptionField } from '@game/client';
import { html, type TemplateResult } from 'lit';

/** What to call a game's options and roles. An enum's value is looked up as `option.value`. */
export type Labels = Readonly<Record<string, string>>;

/** Without a label, `turnClock` reads as "Turn clock". */
export function labelOf(labels: Labels | undefined, key: string): string {
  if (labels && Object.hasOwn(labels, key)) return labels[key];
  const words = key
    .split('.')
    .at(-1)!
    .replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function optionInput(field: OptionField, labels: Labels | undefined): TemplateResult {
  const name = `option ${field.name}`;
  const label = labelOf(labels, field.name);
  switch (field.kind) {
    case 'bool':
      return html`<label class="check"
        ><input type="checkbox" name=${name} ?checked=${field.initial} />${label}</label
      >`;
    case 'enum': {
      const choice = (value: string): TemplateResult =>
        html`<option value=${value} ?selected=${value === field.initial}>
          ${labelOf(labels, `${field.name}.${value}`)}
        </option>`;
      return html`<label class="field"
        >${label}<select name=${name}>
          ${field.values.map(choice)}
        </select></label
      >`;
    }
    case 'string':
      return html`<label class="field"
        >${label}<input name=${name} value=${field.initial} maxlength=${field.maxLength}
      /></label>`;
    case 'number': {
      const { min, max, step, initial } = field;
      return html`<label class="field"
        >${label}<input type="number" required name=${name} min=${min} max=${max} step=${step} value=${initial}
      /></label>`;
    }
  }
}

export function chosenOptions(form: HTMLFormElement, fields: readonly OptionField[]): Record<string, unknown> {
  const data = new FormData(form);
  const valueOf = (kind: string, given: unknown): unknown =>
    kind === 'bool' ? !!given : kind === 'number' ? Number(given) : given;
  return Object.fromEntries(fields.map(({ name, kind }) => [name, valueOf(kind, data.get(`option ${name}`))]));
}

/** A match's options in words, leaving out those that are off. */
export function describeOptions(options: object, fields: readonly OptionField[], labels: Labels | undefined): string {
  const phrases = fields.map(({ name, kind }) => {
    const value = (options as Record<string, unknown>)[name];
    const label = labelOf(labels, name);
    if (kind === 'bool') return value ? label : '';
    return value === ''
      ? ''
      : `${label}: ${kind === 'enum' ? labelOf(labels, `${name}.${String(value)}`) : String(value)}`;
  });
  return phrases.filter(Boolean).join(' · ');
}
