export interface TextStyle {
  /** The height of a line, in the layer's units. */
  readonly size: number;
  readonly colour: string;
  readonly outline?: string;
  readonly align?: CanvasTextAlign;
  /** A CSS font of 100px. The default is the system's, in bold. */
  readonly font?: string;
}

const FONT = "700 100px ui-rounded, 'Segoe UI', system-ui, sans-serif";

/** Draws one line around a point. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): void {
  context.save();
  // Browsers lay out very small fonts badly, so a large one is scaled down.
  context.transform(style.size / 100, 0, 0, style.size / 100, x, y);
  context.font = style.font ?? FONT;
  context.textAlign = style.align ?? 'center';
  context.textBaseline = 'middle';
  if (style.outline) {
    context.lineWidth = 22;
    context.lineJoin = 'round';
    context.strokeStyle = style.outline;
    context.strokeText(text, 0, 0);
  }
  context.fillStyle = style.colour;
  context.fillText(text, 0, 0);
  context.restore();
}
