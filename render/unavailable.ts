/**
 * A picture that cannot be had, through no fault of the code. Send the picture's text, and log no
 * error. `busy`: too many replays are waiting. `no-canvas`: this machine draws no pictures.
 */
export class PictureUnavailable extends Error {
  readonly reason: 'busy' | 'no-canvas';

  constructor(reason: PictureUnavailable['reason'], message: string) {
    super(message);
    this.name = 'PictureUnavailable';
    this.reason = reason;
  }
}
