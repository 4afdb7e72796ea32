export { Camera, type Point, type Rect } from './camera.ts';
export { Keyboard } from './keyboard.ts';
export type { Draw, Layer, LayerOptions } from './layer.ts';
export { Pointer } from './pointer.ts';
export { Stage } from './stage.ts';
export { onSwipe, type SwipeDirection } from './swipe.ts';
