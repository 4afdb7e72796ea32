import {
  Color,
  DataArrayTexture,
  DoubleSide,
  GLSL3,
  NearestFilter,
  NearestMipmapLinearFilter,
  RawShaderMaterial,
  RepeatWrapping,
  Vector4,
} from 'three';
import { TEXTURE_COUNT, TEXTURE_SIZE } from './textures.ts';

const MAX_TORCHES = 4;

// Positions count from a chunk's corner, and torches from the camera, so nothing loses precision far from the middle.
const VERTEX = /* glsl */ `
  uniform mat4 modelViewMatrix, projectionMatrix;
  uniform vec3 daylight;
  uniform vec4 torches[${MAX_TORCHES}];
  uniform float fogEnd;
  in vec4 position, look;
  out vec3 spot, light;
  out float haze;
  const float SHADES[6] = float[](0.84, 0.74, 0.66, 0.8, 1.0, 0.55);
  const float OCCLUSION[5] = float[](0.0, 0.5, 0.66, 0.82, 1.0);

  void main() {
    int side = int(position.w);
    vec4 seen = modelViewMatrix * vec4(position.xy, position.z - DROP, 1.0);
    float fire = look.z / 255.0;
    for (int at = 0; at < ${MAX_TORCHES}; at++) fire = max(fire, torches[at].w * (1.0 - distance(seen.xyz, torches[at].xyz) / 13.0));
    vec3 sky = daylight * SHADES[side] * (0.25 + 0.75 * look.y / 255.0);
    light = (sky + vec3(1.25, 0.98, 0.6) * fire * fire * (1.0 - 0.8 * sky)) * OCCLUSION[int(look.w)];
    spot = vec3(side < 2 ? vec2(position.y, -position.z) : side < 4 ? vec2(position.x, -position.z) : position.xy, look.x);
    haze = smoothstep(0.5 * fogEnd, fogEnd, length(seen.xyz));
    gl_Position = projectionMatrix * seen;
  }`;

const FRAGMENT = /* glsl */ `
  precision highp float;
  uniform highp sampler2DArray textures;
  uniform vec3 fogColour;
  in vec3 spot, light;
  in float haze;
  out vec4 colour;

  void main() {
    vec4 texel = texture(textures, spot);
    if (texel.a < 0.3) discard;
    colour = vec4(mix(texel.rgb * light, fogColour, haze), DROP > 0.0 ? mix(texel.a, 1.0, haze) : 1.0);
  }`;

/** How the world's blocks are drawn. Change its uniforms in place. */
export class Materials {
  readonly daylight = new Color();
  readonly fogColour = new Color();
  readonly fogEnd = { value: 1 };
  /** From the camera, with a strength. */
  readonly torches = Array.from({ length: MAX_TORCHES }, () => new Vector4(0, 0, 0, 0));
  readonly solid: RawShaderMaterial;
  readonly water: RawShaderMaterial;

  constructor(pixels: Uint8ClampedArray<ArrayBuffer>) {
    const textures = new DataArrayTexture(new Uint8Array(pixels.buffer), TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_COUNT);
    Object.assign(textures, {
      magFilter: NearestFilter,
      minFilter: NearestMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    });
    textures.wrapS = textures.wrapT = RepeatWrapping;
    const uniforms = {
      textures: { value: textures },
      daylight: { value: this.daylight },
      fogColour: { value: this.fogColour },
      fogEnd: this.fogEnd,
      torches: { value: this.torches },
    };
    const shared = { uniforms, glslVersion: GLSL3, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    this.solid = new RawShaderMaterial({ ...shared, defines: { DROP: '0.0' } });
    this.water = new RawShaderMaterial({
      ...shared,
      defines: { DROP: '0.12' },
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
  }
}
