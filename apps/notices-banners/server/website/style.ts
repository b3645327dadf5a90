import { ARTICLE_CSS, DEFAULT_SITE_COLOUR } from '../../contract';
import { legibleColour } from './colour';

const FRAME = `
*, ::before { box-sizing: border-box; }
body { display: flex; flex-direction: column; min-height: 100vh; margin: 0; background: #f4f6f8; color: #1f2329;
  font: 16px/1.6 system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif; overflow-wrap: anywhere; }
a { color: var(--colour); }
:focus-visible { outline: 3px solid #fd0; box-shadow: 0 0 0 5px #1f2329; }
h1, h2, p, ul, dl, dd { margin: 0; }
img, video { max-width: 100%; }
small, time { color: #5b616b; font-size: 14px; }
.row { width: 100%; max-width: 1200px; margin: 0 auto; padding: 0 16px; }
.skip { position: absolute; top: -50px; z-index: 1; padding: 8px 16px; background: #fff; }
.skip:focus { top: 0; }
.preview { padding: 6px 16px; background: #fff3c4; font-size: 14px; text-align: center; }
.masthead { background: #fff; }
.masthead > .row { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 12px 24px; padding-block: 18px; }
.brand { display: flex; flex: 1; min-width: 0; align-items: center; gap: 14px; font-size: 26px; font-weight: 700; line-height: 1.25; letter-spacing: 1px; text-decoration: none; }
.brand img { flex: none; max-width: min(280px, 35vw); max-height: 56px; }
#menu, .toggle { display: none; }
.menu { background: var(--colour); }
.menu .row { display: flex; flex-wrap: wrap; }
.menu a { padding: 12px min(1.8vw, 24px); color: #fff; font-size: 17px; text-align: center; text-decoration: none; }
.menu a:is(:hover, [aria-current]) { background: #0004; }
main.row { flex: 1; padding-bottom: 32px; }
.trail { padding: 14px 0; color: #5b616b; font-size: 14px; }
.trail a::after { content: '›'; display: inline-block; margin: 0 8px; color: #5b616b; }
.spread { display: flex; align-items: flex-start; gap: 20px; }
.spread > :is(.sheet, .news) { flex: 1; min-width: 0; }
.spread > aside { display: grid; flex: 0 0 300px; gap: 20px; min-width: 0; }
.siblings { flex: 0 0 200px; background: #fff; }
.siblings :is(p, a) { display: block; padding: 12px 20px; }
.siblings p { background: var(--colour); color: #fff; font-size: 18px; font-weight: 600; }
.siblings a { border-left: 3px solid transparent; color: inherit; text-decoration: none; }
.siblings a:is(:hover, [aria-current]) { border-color: var(--colour); background: #eef1f5; color: var(--colour); }
.sheet { min-height: 420px; padding: 24px 32px 32px; background: #fff; }
h1 { margin-bottom: 16px; padding-bottom: 12px; border-bottom: 2px solid var(--colour); font-size: 24px; line-height: 1.4; }
.detail > * { max-width: min(820px, 100%); margin-inline: auto; }
.detail h1 { margin-block: 8px 12px; padding: 0; border: 0; font-size: 26px; text-align: center; }
footer { padding: 28px 0; background: #26303d; color: #d5dae1; font-size: 14px; line-height: 2; text-align: center; }
footer a { color: inherit; }
footer p > * { display: inline-block; margin: 0 10px; }
`;

const PARTS = `
.lookup { display: flex; align-items: flex-end; max-width: 600px; margin-bottom: 16px; }
.lookup label { flex: 1; min-width: 0; }
.lookup span { display: block; margin-bottom: 4px; color: #444b55; font-size: 15px; white-space: nowrap; }
.lookup :is(input, button) { height: 42px; border-radius: 0; font: inherit; }
.lookup input { width: 100%; padding: 0 10px; border: 1px solid #737a85; appearance: none; }
.lookup button { flex: none; padding: 0 20px; border: 0; background: var(--colour); color: #fff; cursor: pointer; }
.masthead .lookup { flex: 0 1 340px; margin: 0; }
.masthead .lookup label { display: flex; align-items: center; gap: 8px; }
.masthead .lookup span { flex: none; margin: 0; }
.entries, .cards, .links, .quick { padding: 0; list-style: none; }
.entries li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 16px; padding: 11px 0; border-bottom: 1px solid #e6e9ed; }
.entries a { flex: 1; color: inherit; text-decoration: none; }
:is(.entries, .cards, .links) a:hover { color: var(--colour); text-decoration: underline; }
:is(.entries, .cards) p { width: 100%; color: #5b616b; font-size: 14px; }
.tag { display: inline-block; margin-right: 8px; padding: 0 6px; border: 1px solid; color: var(--colour); font-size: 13px; line-height: 20px; vertical-align: 1px; }
mark { background: #fff3c4; }
.nothing { padding: 32px 0; color: #5b616b; text-align: center; }
.pager { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 8px; margin-top: 24px; }
.pager a { min-width: 40px; padding: 6px 12px; border: 1px solid #ccd1d8; text-align: center; text-decoration: none; }
.pager [aria-current] { border-color: var(--colour); background: var(--colour); color: #fff; }
.panel { min-width: 0; padding: 16px 20px; background: #fff; }
.sheet .panel { padding-inline: 0; }
.panel header { display: flex; align-items: baseline; justify-content: space-between; margin-bottom: 8px; border-bottom: 1px solid #dde1e6; font-size: 14px; }
.panel h2 { margin-bottom: -1px; padding-bottom: 8px; border-bottom: 3px solid var(--colour); font-size: 19px; }
.panel .entries li { padding: 8px 0; font-size: 15px; }
.panel .entries li:last-child { border: 0; }
.panel .lookup { margin: 12px 0 4px; }
.wide { margin-block: 16px; overflow-x: auto; }
.rows { width: 100%; border-collapse: collapse; font-size: 15px; }
.rows :is(th, td) { padding: 9px 10px; border-bottom: 1px solid #dde1e6; text-align: left; white-space: nowrap; }
.rows th { background: #eef1f5; }
.rows .prose { min-width: 11em; white-space: normal; }
.facts { margin-block: 16px; border-top: 1px solid #dde1e6; }
.facts div { display: grid; grid-template-columns: 10em minmax(0, 1fr); padding: 9px 0; border-bottom: 1px solid #dde1e6; }
.byline + .facts { margin-top: -24px; border: 0; }
.facts dt { color: #5b616b; }
.facts dd { white-space: pre-line; }
.note { margin-block: 20px; padding: 14px 18px; border-left: 5px solid var(--colour); background: #f4f6f8; }
:is(.note, .files) h2 { margin-bottom: 4px; font-size: 17px; }
.files { margin-top: 24px; }
.files ol { margin: 0; line-height: 2; }
.byline { margin-bottom: 24px; padding-bottom: 14px; border-bottom: 1px solid #dde1e6; color: #5b616b; font-size: 14px; text-align: center; }
.single .byline { display: none; }
.byline span { display: inline-block; margin: 0 10px; }
.cover, video { display: block; max-height: 460px; margin: 0 auto 20px; }
video { width: 100%; background: #000; }
.summary { margin-bottom: 20px; padding: 12px 16px; background: #f4f6f8; white-space: pre-line; }
.wide :is(td, th) { overflow-wrap: normal; }
@media screen { .notice-body :is(td, th):nth-last-child(n + 5) ~ * { min-width: 7em; } }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 24px; }
.upright { grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); font-size: 15px; word-break: keep-all; }
.cards a { color: inherit; text-decoration: none; }
.cards a > * { display: block; width: 100%; margin-bottom: 8px; border: 1px solid #dde1e6; background: #eef1f5; object-fit: cover; }
.links { display: flex; flex-wrap: wrap; gap: 4px 32px; }
.links a { display: flex; align-items: center; gap: 8px; padding: 6px 0; color: inherit; text-decoration: none; }
.links img { max-width: 160px; height: 32px; object-fit: contain; }
.good { color: #17692f; } .doubtful { color: #8a4b00; } .bad { color: #b3261e; }
.verdict { display: flex; align-items: center; justify-content: space-between; gap: 16px; padding: 8px 8px 8px 24px; border: 2px solid; }
.verdict strong { font-size: 30px; line-height: 1.3; }
.verdict small { display: block; }
.verdict svg { display: block; width: 124px; }
.verdict ~ .facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); margin-block: 4px; border: 0; }
.verdict ~ .facts div { grid-template-columns: 5.5em minmax(0, 1fr); padding-right: 12px; }
`;

const HOME = `
.home { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding-top: 20px; }
.home > h1 { position: absolute; overflow: hidden; width: 1px; height: 1px; clip-path: inset(50%); }
.slides { display: flex; overflow-x: auto; scroll-snap-type: x mandatory; scroll-behavior: smooth; scrollbar-width: none; }
.slides::-webkit-scrollbar { display: none; }
.slide { position: relative; flex: 0 0 100%; min-width: 0; scroll-snap-align: start; }
.slide img { display: block; width: 100%; aspect-ratio: 4; object-fit: cover; }
aside .slide img { aspect-ratio: 16 / 9; }
.slide p { display: flex; align-items: center; background: #26303d; color: #fff; font-size: 15px; white-space: nowrap; }
.slide p a { padding: 7px 14px; scroll-margin: 75vh 0 0 calc(min(100vw, 1168px) - 140px); outline-offset: -3px; color: inherit; text-decoration: none; }
.slide p > :first-child { flex: 1; overflow: hidden; padding: 7px 14px; text-overflow: ellipsis; }
@media (min-width: 901px) { aside .slide p a { scroll-margin-left: 160px; } }
.news { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px; }
.news > :is(:first-child, :nth-child(even):last-child) { grid-column: 1 / -1; }
.news .entries a { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.quick { display: grid; grid-template-columns: repeat(auto-fit, minmax(92px, 1fr)); gap: 8px; padding-top: 6px; }
.quick a { display: block; padding: 10px 4px; background: #eef1f5; font-size: 15px; text-align: center; text-decoration: none; }
.quick a:hover { background: var(--colour); color: #fff; }
`;

const NARROW_AND_PRINT = `
@media screen and (max-width: 900px) {
  .masthead > .row { padding-block: 12px; }
  .brand { gap: 8px; font-size: 19px; letter-spacing: 0; }
  .brand img { max-height: 40px; }
  .toggle { display: block; padding: 6px 12px; border: 1px solid; color: var(--colour); }
  #menu { display: block; position: absolute; opacity: 0; }
  #menu:focus-visible ~ * .toggle { outline: 3px solid #1f2329; }
  #menu:not(:checked) ~ :is(.menu, .row) :is(.row, .lookup) { display: none; }
  .masthead .lookup { flex: 1 0 100%; max-width: none; }
  .menu .row { padding: 4px; }
  .menu a { min-width: 25%; padding: 8px 10px; font-size: 15px; }
  main.row { padding-inline: 0; }
  .trail { padding: 10px 16px; }
  .home { gap: 12px; padding-top: 0; }
  .spread { flex-direction: column; align-items: stretch; gap: 12px; }
  .spread > aside, .siblings { flex: none; gap: 12px; }
  .siblings { display: flex; flex-wrap: wrap; }
  .siblings p { display: none; }
  .siblings a { padding: 10px 14px; border-bottom: 3px solid transparent; border-left: 0; }
  .sheet, .panel { min-height: 0; padding: 16px; }
  h1, .detail h1 { font-size: 21px; }
  .news { grid-template-columns: minmax(0, 1fr); gap: 12px; }
  .news .entries a { white-space: normal; }
  .facts div { grid-template-columns: 6em minmax(0, 1fr); }
  .verdict { padding-left: 12px; }
}
@media screen and (max-width: 600px) {
  .rows :is(thead, td:empty) { display: none; }
  .rows tr { display: block; padding: 10px 0; border-top: 1px solid #dde1e6; }
  .rows td { display: block; padding: 2px 0 2px 7em; border: 0; white-space: normal; }
  .rows td::before { content: attr(data-label); float: left; margin-left: -7em; color: #5b616b; }
}
@media print {
  body { display: block; background: none; }
  .menu, .lookup, .trail, .siblings, .spread > aside, .pager, .skip { display: none; }
  .sheet { padding: 0; }
  .wide { overflow: visible; }
  .wide table { font-size: 12px; }
  .notice-body :is(td, th) { min-width: 0; padding: 3px; overflow-wrap: anywhere; }
  .rows :is(th, td) { padding: 6px 4px; white-space: normal; }
  footer { background: none; color: inherit; }
}
@media (prefers-reduced-motion) { .slides { scroll-behavior: auto; } }
`;

const SHEET = [FRAME, ARTICLE_CSS, PARTS, HOME, NARROW_AND_PRINT].join('').replace(/\n */g, '');

/** It stands in each page, which is then whole after one request. */
export function siteStyle(colour: string | null): string {
  return `:root { --colour: ${legibleColour(colour ?? DEFAULT_SITE_COLOUR)}; }${SHEET}`;
}
