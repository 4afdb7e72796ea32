import type { Stage } from './stage.ts';
import type { VisibilityPolygon } from './visibility.ts';

/** The fog is drawn this many times smaller than the stage. That is quick, and softens the edges of shadows. */
const COARSENESS = 4;

/** Darkness over the whole stage, but for where its lights reach. A light fades toward the end of its range. */
export class Fog {
  readonly #context = document.createElement('canvas').getContext('2d')!;
  readonly #falloff = this.#context.createRadialGradient(0, 0, 0, 0, 0, 1);

  /** `colour` may be translucent. `lights` is read on each draw. */
  constructor(
    private readonly colour: string,
    readonly lights: VisibilityPolygon[] = [],
  ) {
    this.#falloff.addColorStop(0.5, '#000');
    this.#falloff.addColorStop(0.85, '#0009');
    this.#falloff.addColorStop(1, '#0000');
  }

  /** For a layer in the world's space. */
  draw(context: CanvasRenderingContext2D, { camera, width, height }: Stage): void {
    const fog = this.#context;
    const { canvas } = fog;
    if (canvas.width !== Math.ceil(width / COARSENESS)) canvas.width = Math.ceil(width / COARSENESS);
    if (canvas.height !== Math.ceil(height / COARSENESS)) canvas.height = Math.ceil(height / COARSENESS);
    const scale = camera.zoom / COARSENESS;
    fog.resetTransform();
    fog.clearRect(0, 0, canvas.width, canvas.height);
    fog.globalCompositeOperation = 'source-over';
    fog.fillStyle = this.colour;
    fog.fillRect(0, 0, canvas.width, canvas.height);
    fog.globalCompositeOperation = 'destination-out';
    fog.fillStyle = this.#falloff;
    for (const light of this.lights) {
      fog.setTransform(scale, 0, 0, scale, -camera.left * scale, -camera.top * scale);
      light.trace(fog);
      fog.transform(light.range, 0, 0, light.range, light.x, light.y);
      fog.fill();
    }
    context.drawImage(canvas, camera.left, camera.top, canvas.width / scale, canvas.height / scale);
  }
}
