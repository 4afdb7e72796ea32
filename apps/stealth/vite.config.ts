export { default } from '../../vite.page.ts';
