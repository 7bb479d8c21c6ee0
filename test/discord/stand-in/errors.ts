/** Discord's JSON errors: code, HTTP status and message. */
const ERRORS = {
  unauthorized: [0, 401, '401: Unauthorized'],
  noRoute: [0, 404, '404: Not Found'],
  unknownChannel: [10003, 404, 'Unknown Channel'],
  unknownGuild: [10004, 404, 'Unknown Guild'],
  unknownMember: [10007, 404, 'Unknown Member'],
  unknownRole: [10011, 404, 'Unknown Role'],
  unknownUser: [10013, 404, 'Unknown User'],
  unknownMessage: [10008, 404, 'Unknown Message'],
  unknownWebhook: [10015, 404, 'Unknown Webhook'],
  unknownInteraction: [10062, 404, 'Unknown interaction'],
  dmsTooFast: [40003, 400, 'You are opening direct messages too fast.'],
  tooLarge: [40005, 413, 'Request entity too large'],
  alreadyAcknowledged: [40060, 400, 'Interaction has already been acknowledged.'],
  noAccess: [50001, 403, 'Missing Access'],
  emptyMessage: [50006, 400, 'Cannot send an empty message'],
  dmsBlocked: [50007, 403, 'Cannot send messages to this user'],
  noPermission: [50013, 403, 'Missing Permissions'],
  wrongChannelType: [50024, 400, 'Cannot execute action on this channel type'],
  expiredToken: [50027, 401, 'Invalid Webhook Token'],
  invalidBody: [50035, 400, 'Invalid Form Body'],
  archivedThread: [50083, 400, 'Thread is archived'],
  entryPointDropped: [50240, 400, "You cannot remove this app's Entry Point command"],
  threadExists: [160004, 400, 'A thread has already been created for this message'],
  lockedThread: [160005, 403, 'Thread is locked'],
} as const;

export class ApiError extends Error {
  readonly code: number;
  readonly status: number;
  /** Set when the bot broke a rule, as opposed to meeting a state of affairs. */
  readonly violation?: string;

  readonly field?: string;

  constructor(kind: keyof typeof ERRORS, violation?: string, field?: string) {
    const [code, status, message] = ERRORS[kind];
    super(message);
    this.code = code;
    this.status = status;
    this.violation = violation;
    this.field = field;
  }

  /** A refused body comes with the reason, under the path of the field that was wrong. */
  toJSON(): object {
    const { code, message, violation } = this;
    if (code !== ERRORS.invalidBody[0] || !violation) return { code, message };
    const reasons = { _errors: [{ code: 'BASE_TYPE_INVALID', message: violation }] };
    return { code, message, errors: this.field ? { [this.field]: reasons } : reasons };
  }
}

export function demand(condition: unknown, violation: string, field?: string): asserts condition {
  if (!condition) throw new ApiError('invalidBody', violation, field);
}
