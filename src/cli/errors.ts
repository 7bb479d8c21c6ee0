/** Something that the user can put right. Its message is one line, printed with no stack. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Why something failed, as one line that can end a sentence. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return REASONS[codeOf(error) ?? ''] ?? message.replace(/\s+/g, ' ').replace(/[. ]+$/, '');
}
