<?php
/**
 * Plugin Name: Maze Dig
 * Description: A retro puzzle game, as a block and a shortcode: a daily maze, or levels of your own.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: maze-dig-game
 * Update URI: false
 */

namespace MazeDigGame;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/tag.php';
require __DIR__ . '/block.php';
require __DIR__ . '/shortcode.php';

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_shortcode( 'maze-dig-game', __NAMESPACE__ . '\render_shortcode' );
// Before kses, at 10, which takes what lies between two arrows for a forbidden tag.
add_filter( 'content_save_pre', __NAMESPACE__ . '\escape_levels', 8 );
// Before embeds, blocks, wptexturize and wpautop, from 8 on, which all rewrite text.
add_filter( 'the_content', __NAMESPACE__ . '\fold_levels', 7 );
add_filter( 'widget_text_content', __NAMESPACE__ . '\fold_levels', 7 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\fold_levels', 7 );
// A pattern's text is not in the post, and arrives only when its blocks are rendered.
add_filter( 'render_block_core/shortcode', __NAMESPACE__ . '\fold_shortcode_block', 1, 2 );
add_filter( 'render_block_core/block', __NAMESPACE__ . '\fold_levels' );
add_filter( 'render_block_core/pattern', __NAMESPACE__ . '\fold_levels' );
