import { isRefusal } from '@game/core';
import { API_PATH } from '@game/protocol';
import { baseOf } from './client.ts';
import { Listeners } from './listeners.ts';
import { Memories, write } from './memories.ts';
import type { Platform } from './platform.ts';
import { type Caller, callJson } from './rest.ts';

export interface AccountDetails {
  readonly name: string;
  readonly email?: string;
  readonly emailVerified: boolean;
  readonly twoFactor: boolean;
  readonly hasPassword: boolean;
}

export interface AccountOptions extends Partial<Platform> {
  /** A browser remembers its own, and shares it with `connect`. */
  token?: string;
}

interface Overview {
  readonly tokenCounts?: boolean;
  readonly email: boolean;
  readonly providers: readonly { readonly id: string; readonly name: string }[];
  readonly account?: AccountDetails;
}

/** Who this device is to a server that has `@game/accounts`. Each request rejects with a `Refusal`. */
export class Account implements Caller {
  /** The account's, or else the guest's. Give it to `connect`. */
  token: string | undefined;
  readonly #changes = new Listeners();
  readonly subscribe = this.#changes.add;
  readonly #memories: Memories | undefined;
  #overview: Overview = { email: false, providers: [] };
  #challenge: string | undefined;

  private constructor(
    readonly url: string,
    platform: Platform,
    token: string | undefined,
  ) {
    this.#memories = token === undefined ? new Memories(platform, url) : undefined;
    this.token = token ?? this.#memories!.token;
  }

  static open(platform: Platform, url: string | URL, { token, ...overrides }: AccountOptions = {}): Promise<Account> {
    const account = new Account(baseOf(url), { ...platform, ...overrides }, token);
    return account.refresh().then(() => account);
  }

  /** `undefined` unless someone is signed in. */
  get details(): AccountDetails | undefined {
    return this.#overview.account;
  }

  /** Whether the server can send email, and so verify an address and reset a password. */
  get sendsEmail(): boolean {
    return this.#overview.email;
  }

  /** Send the browser to a provider's `url`. It comes back to the account page with `#claim`, for `claim()`. */
  get providers(): { name: string; url: string }[] {
    return this.#overview.providers.map(({ id, name }) => ({ name, url: `${this.url}${API_PATH}/auth/start/${id}` }));
  }

  /** A token that has ended is forgotten. */
  async refresh(): Promise<void> {
    const { token } = this;
    this.#overview = await callJson(this, '/account');
    if (token && token === this.token && !this.#overview.tokenCounts) {
      this.#memories?.swapToken(token, '');
      this.token = this.#memories?.token;
      if (this.token && this.token !== token) return this.refresh();
    }
    this.#changes.call();
  }

  /** The account takes over all that is the guest's. */
  signUp(fields: { username: string; password: string; email?: string }): Promise<void> {
    return this.#change('sign-up', fields);
  }

  /** Resolves to whether that was enough. If not, `giveCode` is next. */
  async signIn(fields: { username: string; password: string }): Promise<boolean> {
    const { token, challenge } = await this.#post<{ token?: string; challenge?: string }>('sign-in', fields);
    this.#challenge = challenge;
    if (token) await this.#become(token);
    return !!token;
  }

  /** An authenticator's code, or a backup code. */
  giveCode(code: string): Promise<void> {
    return this.#change('second-factor', { challenge: this.#challenge ?? '', code });
  }

  claim(): Promise<void> {
    return this.#change('claim', {});
  }

  async signOut({ everywhere = false } = {}): Promise<void> {
    await this.#post('sign-out', { everywhere }).catch((error: unknown) => {
      if (everywhere || !isRefusal(error) || error.code !== 'no-token') throw error;
    });
    await this.#become(undefined);
  }

  changePassword(fields: { password: string; newPassword: string }): Promise<void> {
    return this.#change('password', fields);
  }

  delete(password?: string): Promise<void> {
    return this.#change('delete', { password });
  }

  /** `uri` is for an authenticator app. Nothing changes until `confirmTwoFactor`. */
  beginTwoFactor(password: string): Promise<{ uri: string; backupCodes: string[] }> {
    return this.#post('two-factor/begin', { password });
  }

  confirmTwoFactor(code: string): Promise<void> {
    return this.#change('two-factor/confirm', { code });
  }

  endTwoFactor(password: string): Promise<void> {
    return this.#change('two-factor/end', { password });
  }

  async sendVerification(): Promise<void> {
    await this.#post('email/send', {});
  }

  async verifyEmail(token: string): Promise<void> {
    await this.#post('email/verify', { token });
    await this.refresh();
  }

  async sendReset(email: string): Promise<void> {
    await this.#post('reset/send', { email });
  }

  async resetPassword(fields: { token: string; newPassword: string }): Promise<void> {
    await this.#post('reset', fields);
    await this.refresh();
  }

  async jwt(): Promise<string> {
    return (await this.#post<{ token: string }>('jwt', {})).token;
  }

  #post<Answer>(path: string, body: object): Promise<Answer> {
    return callJson(this, `/account/${path}`, body);
  }

  async #change(path: string, body: object): Promise<void> {
    await this.#become((await this.#post<{ token?: string }>(path, body)).token);
  }

  /** A guest who signs in to some other account is put by, and is back after signing out. */
  async #become(token: string | undefined): Promise<void> {
    const memories = this.#memories;
    const { tabMemory, deviceMemory } = memories?.platform ?? {};
    const guestKey = memories?.key('guest') ?? '';
    if (token && this.token && !this.details) write(deviceMemory, guestKey, this.token);
    this.token = token ?? deviceMemory?.getItem(guestKey) ?? undefined;
    if (!token) deviceMemory?.removeItem(guestKey);
    for (const memory of [tabMemory, deviceMemory]) write(memory, memories?.key('token') ?? '', this.token ?? '');
    await this.refresh();
  }
}
