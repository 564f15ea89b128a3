// The site's own behaviour. The game comes from its classic script, as on any other page.
import type {} from '../../src/index.ts';
import '../styles/index.css';
import { runBuilder } from './builder.ts';
import { runComments } from './comments.ts';
import { runCoupon } from './coupon.ts';
import { runLessons } from './lessons.ts';
import { runNews } from './news.ts';

const game = document.querySelector('maze-dig-game');
const builder = document.querySelector<HTMLFormElement>('.builder');
const coupon = document.querySelector('.coupon');
const lessons = document.querySelector('.lessons');
const comments = document.querySelector('.comments');
const paper = document.querySelector('.paper');

if (builder) runBuilder(builder);
if (coupon) runCoupon(coupon);
if (lessons && game) runLessons(lessons, game);
if (comments) runComments(comments);
if (paper && game) runNews(paper, game);
// Where the game is the point of the page, the keys work at once. Under a finger, focus would stop scrolling.
if (game?.closest('.arcade') && matchMedia('(pointer: fine)').matches) game.focus();
