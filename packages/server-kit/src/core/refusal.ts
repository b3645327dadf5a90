import type { ErrorBody, RefusalDetails } from '@qmc/contract';

/** 400 is absent on purpose: the customer's clients read it as an expired session. */
export type RefusalStatus = 401 | 403 | 404 | 409 | 413 | 416 | 422 | 429 | 503;

/** A request that is turned down for a reason the caller can understand. `message` is in Chinese. */
export class Refusal extends Error {
  readonly english: string | undefined;
  readonly details: RefusalDetails | null;

  constructor(
    readonly status: RefusalStatus,
    message: string,
    { en, ...details }: RefusalDetails & { en?: string } = {},
  ) {
    super(message);
    this.english = en;
    this.details = Object.keys(details).length > 0 ? details : null;
  }

  toBody(): ErrorBody {
    return { code: this.status, msg: this.message, msgEn: this.english, data: this.details };
  }
}

export function invalidField(field: string, message: string): Refusal {
  return new Refusal(422, message, { fields: [{ field, message }] });
}

export function tooLarge(maxBytes: number): Refusal {
  const limit = maxBytes < 2 ** 30 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes / 2 ** 30} GB`;
  return new Refusal(413, `提交的内容超过 ${limit} 的上限`, {
    en: `The upload is over the limit of ${limit}`,
  });
}
