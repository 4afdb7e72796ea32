import type { Account, AccountDetails } from '@game/client';
import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { enrolment, FIELDS } from './account-forms.ts';
import { GameElement, properties, submitted } from './element.ts';
import { theme } from './theme.ts';

/** One form. `run` resolves to the form that follows, or to what to say on the first screen. */
interface Step {
  readonly title: string;
  readonly body: unknown;
  readonly action: string;
  run(fields: Record<string, string>): Promise<Step | string | void>;
}

const note = (text: string): TemplateResult => html`<p class="dim">${text}</p>`;

function stepsFor(account: Account): Record<string, Step> {
  const code: Step = {
    title: 'Two-factor sign-in',
    body: [note('Give the code from your authenticator app, or a backup code.'), FIELDS.code],
    action: 'Sign in',
    run: (fields) => account.giveCode(fields.code),
  };
  return {
    signUp: {
      title: 'Create an account',
      body: [FIELDS.newUsername, FIELDS.firstPassword, account.sendsEmail ? FIELDS.optionalEmail : ''],
      action: 'Sign up',
      run: (fields) => account.signUp(fields as never).then(() => (fields.email ? 'We have emailed you a link.' : '')),
    },
    signIn: {
      title: 'Sign in',
      body: [FIELDS.username, FIELDS.password],
      action: 'Sign in',
      run: async (fields) => ((await account.signIn(fields as never)) ? '' : code),
    },
    forgot: {
      title: 'Reset your password',
      body: FIELDS.email,
      action: 'Send a link',
      run: ({ email }) => account.sendReset(email).then(() => 'If an account has that address, a link is on its way.'),
    },
    password: {
      title: 'Change your password',
      body: [note('This signs you out everywhere else.'), FIELDS.password, FIELDS.newPassword],
      action: 'Change it',
      run: (fields) => account.changePassword(fields as never).then(() => 'Your password is changed.'),
    },
    protect: {
      title: 'Turn on two-factor',
      body: FIELDS.password,
      action: 'Continue',
      run: async ({ password }) => ({
        title: 'Set up your authenticator',
        body: [enrolment(await account.beginTwoFactor(password)), FIELDS.code],
        action: 'Turn it on',
        run: (fields) => account.confirmTwoFactor(fields.code).then(() => 'Two-factor sign-in is on.'),
      }),
    },
    unprotect: {
      title: 'Turn off two-factor',
      body: FIELDS.password,
      action: 'Turn it off',
      run: ({ password }) => account.endTwoFactor(password).then(() => 'Two-factor sign-in is off.'),
    },
    remove: {
      title: 'Delete your account',
      body: [
        note('Your ratings, progress and list of matches go with it, and you leave any match that you are in.'),
        account.details?.hasPassword ? FIELDS.password : '',
      ],
      action: 'Delete it for good',
      run: ({ password }) => account.delete(password).then(() => 'Your account is deleted.'),
    },
  };
}

/** `<game-account>`: signing up and in, and an account's settings. Links from emails and providers come back to it. */
export class GameAccount extends GameElement {
  static override properties = properties('account', 'step', 'notice', 'busy');
  static override styles = [
    theme,
    css`
      .qr {
        justify-self: center;
        width: 200px;
        border-radius: 8px;
        background: #fff;
      }
      .key {
        overflow-wrap: anywhere;
        text-align: center;
        user-select: all;
      }
      .codes {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 2px;
        text-align: center;
        user-select: all;
      }
      .notice {
        color: var(--accent);
      }
      .notice:empty {
        position: absolute;
      }
    `,
  ];

  declare account: Account | undefined;
  declare step: Step | undefined;
  declare notice: string | undefined;
  declare busy: boolean | undefined;

  constructor() {
    super();
    this.follow(() => this.account);
    const followLink = (): void => this.#followLink();
    this.addController({
      hostConnected: () => addEventListener('hashchange', followLink),
      hostDisconnected: () => removeEventListener('hashchange', followLink),
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('account')) this.#followLink();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('step') && this.step) this.find('input, button').focus();
  }

  protected override render(): unknown {
    const { account, step } = this;
    if (!account) return undefined;
    if (step) return keyed(step, this.#renderStep(step));
    return html`<div class="stack">
      ${account.details ? this.#renderAccount(account, account.details) : this.#renderGuest(account)}
      <p class="notice" role="status" .textContent=${this.notice ?? ''}></p>
      ${this.renderProblem()}
    </div>`;
  }

  #followLink(): void {
    const { account } = this;
    const link = new URLSearchParams(location.hash.slice(1));
    const failed = new URLSearchParams(location.search).has('error');
    if (!account || !(failed || ['verify', 'reset', 'claim'].some((name) => link.has(name)))) return;
    history.replaceState(null, '', location.pathname);
    const [verify, token] = [link.get('verify'), link.get('reset')];
    if (failed) this.problem = 'That sign-in did not go through. Try it again.';
    else if (verify) this.#run(() => account.verifyEmail(verify).then(() => 'Your email address is confirmed.'));
    else if (!token) this.#run(() => account.claim());
    else {
      this.step = {
        title: 'Choose a new password',
        body: FIELDS.newPassword,
        action: 'Set it',
        run: ({ newPassword }) =>
          account.resetPassword({ token, newPassword }).then(() => 'Sign in with your new password.'),
      };
    }
  }

  #show(next?: Step | string | void): void {
    this.problem = undefined;
    [this.step, this.notice] = typeof next === 'object' ? [next, ''] : [undefined, next || ''];
  }

  #run(action: () => ReturnType<Step['run']>): void {
    if (this.busy) return;
    this.busy = true;
    void this.attempt(async () => this.#show(await action())).then(() => (this.busy = false));
  }

  #button(label: string, step: string, style = ''): TemplateResult {
    return html`<button class=${style} @click=${() => this.#show(stepsFor(this.account!)[step])}>${label}</button>`;
  }

  #renderStep({ title, body, action, run }: Step): TemplateResult {
    const send = (form: HTMLFormElement): void => this.#run(() => run(Object.fromEntries(new FormData(form)) as never));
    return html`<form class="stack" aria-labelledby="title" aria-busy=${!!this.busy} @submit=${submitted(send)}>
      <h2 id="title">${title}</h2>
      ${body} ${this.renderProblem()}
      <div class="actions">
        <button class="primary">${action}</button>
        <button type="button" @click=${() => this.#show()}>Cancel</button>
      </div>
    </form>`;
  }

  #renderGuest({ providers, sendsEmail }: Account): TemplateResult {
    return html`<h2>You are a guest</h2>
      ${note('An account keeps your name, ratings and progress on any device. What you have now comes with you.')}
      <div class="actions">
        ${this.#button('Create an account', 'signUp', 'primary')} ${this.#button('Sign in', 'signIn')}
      </div>
      ${providers.map(({ name, url }) => html`<a class="button" href=${url}>Continue with ${name}</a>`)}
      ${sendsEmail ? this.#button('Forgot your password?', 'forgot', 'quiet') : ''}`;
  }

  #renderAccount(
    account: Account,
    { name, email, emailVerified, twoFactor, hasPassword }: AccountDetails,
  ): TemplateResult {
    const resend = (): void => this.#run(() => account.sendVerification().then(() => 'We have emailed you a link.'));
    const signOut = (everywhere: boolean): void => this.#run(() => account.signOut({ everywhere }));
    const mailed = email && account.sendsEmail;
    return html`<h2><bdi>${name}</bdi></h2>
      ${mailed ? html`<p class="row wrap"><bdi class="dim">${email}</bdi><span class="tag ${emailVerified ? 'on' : ''}">${emailVerified ? 'Confirmed' : 'Not confirmed'}</span></p>` : ''}
      ${mailed && !emailVerified ? html`<button @click=${resend}>Send the link again</button>` : ''}
      ${hasPassword ? [this.#button('Change password', 'password'), this.#button(`Turn ${twoFactor ? 'off' : 'on'} two-factor`, twoFactor ? 'unprotect' : 'protect')] : ''}
      <div class="actions">
        <button @click=${() => signOut(false)}>Sign out</button>
        <button @click=${() => signOut(true)}>Sign out everywhere</button>
      </div>
      ${this.#button('Delete account', 'remove', 'quiet')}`;
  }
}
