import { html, nothing, type TemplateResult } from 'lit';
import { encode } from 'uqr';

const input = (
  label: string,
  name: string,
  type: string,
  autocomplete: string,
  hint = '',
  required = true,
): TemplateResult =>
  html`<label class="field">
    ${label}
    <input
      name=${name}
      type=${type}
      autocomplete=${autocomplete}
      placeholder=${hint || nothing}
      ?required=${required}
      autocapitalize="off"
      spellcheck="false"
    />
  </label>`;

export const FIELDS = {
  username: input('Username', 'username', 'text', 'username'),
  newUsername: input('Username', 'username', 'text', 'username', '6 to 32 characters'),
  password: input('Password', 'password', 'password', 'current-password'),
  firstPassword: input('Password', 'password', 'password', 'new-password', 'At least 8 characters'),
  newPassword: input('New password', 'newPassword', 'password', 'new-password', 'At least 8 characters'),
  email: input('Email', 'email', 'email', 'email'),
  optionalEmail: input('Email', 'email', 'email', 'email', 'Optional: to reset your password', false),
  code: input('Code', 'code', 'text', 'one-time-code'),
};

/** What a player needs to set an authenticator app up. */
export function enrolment({ uri, backupCodes }: { uri: string; backupCodes: string[] }): TemplateResult {
  const { data, size } = encode(uri, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<p class="dim">Scan this with an authenticator app, or type the key into it.</p>
    <svg class="qr" role="img" aria-label="QR code" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
      <path d=${path} />
    </svg>
    <code class="key">${new URL(uri).searchParams.get('secret')}</code>
    <p class="dim">Keep these backup codes safe. Each signs you in once without the app.</p>
    <ul class="codes">
      ${backupCodes.map((code) => html`<li><code>${code}</code></li>`)}
    </ul>`;
}
