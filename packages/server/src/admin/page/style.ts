export const STYLE = `
:root {
  color-scheme: light dark;
  --ground: light-dark(#f1f4f5, #0a1418); --card: light-dark(#fff, #111f25); --edge: light-dark(#d9e1e4, #22363e);
  --ink: light-dark(#13242b, #e9f4f1); --faint: light-dark(#566a72, #8ea6ac);
  --good: light-dark(#0a7a63, #4fd6b0); --warn: light-dark(#935c00, #f2b84b); --bad: light-dark(#bd2c3c, #ff8087);
  font: 15px/1.45 system-ui, sans-serif; background: var(--ground); color: var(--ink);
}
* { box-sizing: border-box; min-width: 0; }
[hidden], .alert:empty, section:has(> #parked:empty) { display: none !important; }
body { max-width: 1180px; margin: 0 auto; padding: 20px 16px 48px; overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
h1, h2, h3, p, figure, ul { margin: 0; padding: 0; }
h1 { font-size: 1.35rem; } h1 span { color: var(--good); } h2 { font-size: 1.05rem; } h3 { font-size: 1rem; }
small, code, figcaption, #totals, li p { color: var(--faint); font-size: 0.85rem; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; min-height: 36px; }
header > :is(button, input) { margin-left: auto; }
main, section, #nodes, form { display: grid; gap: 10px; } main { gap: 26px; margin-top: 16px; }
.card { background: var(--card); border: 1px solid var(--edge); border-radius: 12px; padding: 14px 16px; }
button, input { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; padding: 6px 14px; }
button { cursor: pointer; font-weight: 600; white-space: nowrap; } button:hover { border-color: currentColor; }
:focus-visible { outline: 2px solid var(--good); outline-offset: 1px; }
.danger { color: var(--bad); } #sign-in button { background: var(--good); color: var(--card); }
label { display: grid; gap: 4px; } #search { width: 280px; }
#sign-in { max-width: 380px; margin: 14vh auto 0; padding: 24px; gap: 14px; }
.alert { position: sticky; top: 8px; z-index: 1; margin-top: 12px; color: var(--bad); border-color: currentColor; }
#totals { display: grid; grid-template-columns: repeat(6, 1fr); gap: 10px; }
b { display: block; font-size: 1.6rem; line-height: 1.25; color: var(--ink); } .Parked b { color: var(--warn); }
.node { --tone: var(--good); } .draining, .paused { --tone: var(--warn); } .overloaded, .not-saving, .silent { --tone: var(--bad); }
.playing { --tone: var(--good); } .waiting, .over { --tone: var(--faint); }
.badge { padding: 1px 9px; border-radius: 99px; font-size: 0.8rem; font-weight: 600; color: var(--tone); background: color-mix(in srgb, var(--tone) 14%, transparent); }
.charts { display: grid; grid-template-columns: repeat(5, 1fr); gap: 16px 32px; margin-top: 12px; }
figcaption { display: flex; justify-content: space-between; gap: 6px; white-space: nowrap; }
svg { display: block; width: 100%; height: 60px; border-bottom: 1px solid var(--edge); }
polygon { fill: var(--tone); opacity: 0.14; }
polyline { fill: none; stroke: var(--tone); stroke-width: 1.75; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
ul.card { padding: 0; list-style: none; } ul:empty::after { content: attr(data-none); display: block; padding: 18px 16px; color: var(--faint); }
li { display: grid; grid-template-columns: 170px 170px 1fr auto; align-items: center; gap: 8px 14px; padding: 10px 16px; }
li + li { border-top: 1px solid var(--edge); } li > div > small { display: block; }
.wide { display: flex; flex-wrap: wrap; gap: 6px; max-height: 150px; overflow: auto; }
.seat { display: flex; align-items: center; gap: 6px; min-height: 30px; padding: 0 8px 0 10px; border-radius: 8px; background: var(--ground); }
.seat::before { content: ''; flex: none; width: 7px; height: 7px; border-radius: 50%; background: var(--faint); }
.here::before { background: var(--good); } .away::before { background: var(--warn); }
.seat button { flex: none; padding: 5px 3px; border: 0; background: none; color: var(--faint); font-size: 0.8rem; } .seat button:hover { color: var(--bad); }
dialog { width: 420px; color: inherit; } dialog.card { padding: 22px; } dialog::backdrop { background: #0009; } dialog form { gap: 16px; }
dialog footer { display: flex; flex-direction: row-reverse; gap: 8px; }
@media (width < 820px) {
  #totals { grid-template-columns: repeat(3, 1fr); } #totals .card { padding: 10px 12px; }
  .charts { grid-template-columns: 1fr 1fr; gap: 16px 20px; } figure:first-child { grid-column: 1 / -1; }
  .node header small { order: 1; flex-basis: 100%; } #search { width: 100%; }
  li { grid-template-columns: 140px 1fr auto; gap: 8px; } .wide { order: 1; grid-column: 1 / -1; } .seat button { padding: 10px 6px; }
}`;
