import { BackSide, BoxGeometry, Color, MathUtils, Mesh, ShaderMaterial, Vector3 } from 'three';

const palette = (light: number, horizon: number, zenith: number): Color[] =>
  [light, horizon, zenith].map((hex) => new Color(hex));
const NIGHT = palette(0x38446e, 0x111a36, 0x03050f);
const TWILIGHT = palette(0xd6a48e, 0xf0a070, 0x44528e);
const DAY = palette(0xfffcf4, 0xbcdcf6, 0x4a8fe2);

const VERTEX = /* glsl */ `
  varying vec3 toward;
  void main() {
    toward = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 horizon, zenith, light, sun;
  uniform float drift;
  varying vec3 toward;

  float speck(vec3 cell) {
    cell = fract(cell * vec3(0.1371, 0.2113, 0.1709));
    cell += dot(cell, cell.zxy + 27.19);
    return fract((cell.x + cell.y) * cell.z);
  }

  void main() {
    vec3 ray = normalize(toward);
    float up = smoothstep(0.06, 0.2, ray.z);
    vec3 colour = mix(horizon, zenith, smoothstep(0.08, 0.7, ray.z));
    colour += up * step(0.997, speck(floor(ray * 220.0))) * smoothstep(0.0, 0.25, -sun.z);

    // The sun and the moon are squares, opposite each other.
    float facing = dot(ray, sun);
    float off = max(abs(ray.y), abs(dot(ray, vec3(-sun.z, 0.0, sun.x))));
    vec3 disc = facing > 0.0 ? vec3(1.0, 0.96, 0.78) : vec3(0.82, 0.87, 0.98);
    float risen = smoothstep(0.0, 0.08, ray.z);
    colour = mix(colour, disc, risen * max(step(off, facing > 0.0 ? 0.06 : 0.04), (facing > 0.0 ? 0.4 : 0.1) * pow(abs(facing), 40.0)));

    vec2 cloud = floor(ray.xy / max(ray.z, 0.01) * 5.0 + vec2(drift, 0.0));
    float cover = speck(vec3(floor(cloud / 3.0), 1.0)) + 0.45 * speck(vec3(cloud, 2.0));
    gl_FragColor = vec4(mix(colour, light, 0.75 * up * step(1.03, cover)), 1.0);
  }`;

/** The sky with its sun, moon, stars and clouds, and the light that it gives. */
export class Sky {
  readonly light = new Color();
  readonly horizon = new Color();
  readonly mesh: Mesh;
  readonly #zenith = new Color();
  readonly #sun = new Vector3();
  readonly #drift = { value: 0 };

  constructor() {
    const uniforms = {
      light: { value: this.light },
      horizon: { value: this.horizon },
      zenith: { value: this.#zenith },
      sun: { value: this.#sun },
      drift: this.#drift,
    };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: BackSide,
      depthWrite: false,
    });
    // Drawn after the land, it costs only the pixels that are left.
    this.mesh = Object.assign(new Mesh(new BoxGeometry(), material), { frustumCulled: false, renderOrder: 1 });
  }

  set(timeOfDay: number): void {
    const sun = this.#sun.set(Math.cos(2 * Math.PI * timeOfDay), 0, Math.sin(2 * Math.PI * timeOfDay));
    const [other, share] =
      sun.z > 0 ? [DAY, MathUtils.smoothstep(sun.z, 0.02, 0.38)] : [NIGHT, MathUtils.smoothstep(-sun.z, 0, 0.25)];
    [this.light, this.horizon, this.#zenith].forEach((colour, at) => colour.lerpColors(TWILIGHT[at], other[at], share));
    this.#drift.value = 60 * Math.abs(2 * timeOfDay - 1);
  }
}
